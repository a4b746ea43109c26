tables:
  heroes:
    - [name, role, level, xp, xp_next, gold, banked_gold, weapon]
    - [Thrandor, tank, 42, 8150, 9600, 340, 2100, Oakbreaker]
    - [xXMiraXx, healer, 37, 5420, 7000, 815, 460, Dawn Censer]
    - [Grubnik, rogue, 29, 3075, 4200, 1260, 90, Whisperfang]
    - [Sæunn, healer, 51, 12900, 15000, 575, 3800, Tidecaller]
  weapons:
    - [name, damage, crit_damage, value, rarity, drops_in]
    - [Oakbreaker, 88, 140, 950, rare, Rootdeep]
    - [Dawn Censer, 35, 52, 620, uncommon, Glass Crypt]
    - [Whisperfang, 61, 183, 1400, epic, Ashen Stair]
    - [Tidecaller, 47, 79, 2250, legendary, Glass Crypt]
  dungeons:
    - [name, boss, min_level, reward_gold, post]
    - [Rootdeep, Old Mother Bramble, 25, 1200, We wiped twice on the vines. The boss is weak to fire. Bring antidotes.]
    - [Glass Crypt, The Mirror Abbot, 45, 4800, Do not hit the reflections. The boss is weak to thunder. Took us most of the evening.]
    - [Ashen Stair, Cindermaw, 35, 3000, Stay off the red tiles. The boss is weak to frost. The loot was worth it.]
tools:
  whois:
    doc: Character sheet.
    params: {hero: str}
    returns: find(heroes, name=hero)
  inspect:
    doc: Weapon stats.
    params: {item: str}
    returns: find(weapons, name=item)
  dungeon:
    doc: Boss, entry level and reward.
    params: {name: str}
    returns: only(find(dungeons, name=name), 'name', 'boss', 'min_level', 'reward_gold')
  roster:
    doc: Guild members' names.
    params: {'role?': tank/healer/rogue/mage}
    returns: where(heroes, role=role)|map(attribute='name')|list
  forum:
    doc: Top player post about a dungeon.
    params: {topic: str | Dungeon name}
    returns: only(find(dungeons, name=topic), 'post')
  send_gold:
    doc: Move carried gold between two heroes.
    changes: true
    params: {sender: str, receiver: str, amount: int}
    returns: |
      {'from': update(find(heroes, name=sender), gold=find(heroes, name=sender).gold - amount).name, 'to': update(find(heroes, name=receiver), gold=find(heroes, name=receiver).gold + amount).name, 'sent': amount} if amount <= find(heroes, name=sender).gold else fail('Not enough gold')
scripts:
  - |
    kind: single
    pick h: heroes
    user: how much has {{h.name}} got in the bank || {{h.name}}'s banked gold, not what they carry
    think: I need the banked gold, and I have the hero {{h.name}}.
    call: whois(hero=h.name)
    think: I have the banked gold, so I can answer.
    say: {{h.name}} has {{r1.banked_gold}} gold in the bank.
  - |
    kind: single
    pick w: weapons
    user: {{w.name}} crits for how much lol || What does a critical hit with {{w.name}} deal?
    think: I need the critical damage, and I have the weapon {{w.name}}.
    call: inspect(item=w.name)
    think: I have the critical damage, so I can answer.
    say: {{w.name}} deals {{r1.crit_damage}} damage on a critical hit.
  - |
    kind: parallel
    pick h: heroes
    pick d: dungeons
    user: is {{h.name}} high enough for {{d.name}} || We raid {{d.name}} at 9. Can {{h.name}} get in?
    think: I need to compare the levels, and I have the hero {{h.name}} and the dungeon {{d.name}}.
    call: whois(hero=h.name)
    call: dungeon(name=d.name)
    think: {{r1.level}} is {{'more' if r1.level > r2.min_level else 'less'}} than {{r2.min_level}}, so I can answer.
    say: {{'Yes' if r1.level > r2.min_level else 'No'}}, {{h.name}} is level {{r1.level}} and {{d.name}} needs level {{r2.min_level}}.
  - |
    kind: parallel
    pick a, b, c: weapons
    user: rarity check: {{a.name}}, {{b.name}}, {{c.name}} || How rare are {{a.name}}, {{b.name}} and {{c.name}}?
    think: I need each one's rarity, and I have the three weapons.
    call: inspect(item=a.name)
    call: inspect(item=b.name)
    call: inspect(item=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} is {{r1.rarity}}, {{b.name}} is {{r2.rarity}} and {{c.name}} is {{r3.rarity}}.
  - |
    kind: chain
    pick h: heroes
    user: I want the weapon {{h.name}} has. Who's the boss of the place it drops? || which boss do i farm for {{h.name}}s weapon
    think: I need the boss where the weapon drops, and I have the hero {{h.name}}.
    call: whois(hero=h.name)
    think: I have the weapon {{r1.weapon}} but still need the boss where it drops.
    call: inspect(item=r1.weapon)
    think: I have the dungeon {{r2.drops_in}} but still need its boss.
    call: dungeon(name=r2.drops_in)
    think: I have the boss, so I can answer.
    say: {{r1.weapon}} drops in {{r2.drops_in}}, whose boss is {{r3.boss}}.
  - |
    kind: chain
    user: highest lvl healer we have? || Which of the guild's healers has the higher level?
    think: I need the highest-level healer, but I have no hero name, so I must search.
    call: roster(role='healer')
    think: I have the heroes {{r1[0]}} and {{r1[1]}} but still need their levels.
    call: whois(hero=r1[0])
    call: whois(hero=r1[1])
    think: {{r3.level}} is more than {{r2.level}}, so I can answer.
    say: {{r3.name}} is the highest healer, at level {{r3.level}}.
  - |
    kind: chain
    pick a, b: heroes
    user: Who hits harder on a normal swing, {{a.name}} or {{b.name}}? || {{a.name}} vs {{b.name}}, base weapon dmg
    think: I need the higher weapon damage, and I have the heroes {{a.name}} and {{b.name}}.
    call: whois(hero=a.name)
    call: whois(hero=b.name)
    think: I have the weapons {{r1.weapon}} and {{r2.weapon}} but still need their damage.
    call: inspect(item=r1.weapon)
    call: inspect(item=r2.weapon)
    think: {{max(r3.damage, r4.damage)}} is more than {{min(r3.damage, r4.damage)}}, so I can answer.
    say: {{a.name if r3.damage > r4.damage else b.name}} hits harder, with {{max(r3.damage, r4.damage)}} damage against {{min(r3.damage, r4.damage)}}.
  - |
    kind: math
    pick h: heroes
    user: xp til {{h.name}} levels up? || How much more experience does {{h.name}} need for the next level?
    think: I need the current and next-level experience to work out what is left, and I have the hero {{h.name}}.
    call: whois(hero=h.name)
    think: The next level takes {{r1.xp_next}} XP and the hero has {{r1.xp}}, so I must subtract.
    calc: {{r1.xp_next}} - {{r1.xp}}
    think: That is the difference, so I can answer.
    say: {{h.name}} needs {{r2}} more XP.
  - |
    kind: math
    pick d: dungeons
    let n: choice(3, 4, 5, 6)
    user: {{d.name}} reward, guild takes 10%, rest split {{n}} ways. my cut? || If {{n}} of us clear {{d.name}} and pay the 10% guild tax, what does each get?
    think: I need the reward to work out each share, and I have the dungeon {{d.name}}.
    call: dungeon(name=d.name)
    think: The reward is {{r1.reward_gold}} gold, so I must take off 10% and divide by the {{n}} players.
    calc: {{r1.reward_gold}} * (1 - 0.1) / {{n}}
    think: That is the share, so I can answer.
    say: Each of you gets {{r2}} gold.
  - |
    kind: math
    pick h: heroes
    user: {{h.name}} net worth: carried + bank + weapon value || What is {{h.name}} worth, counting purse, bank and weapon?
    think: I need the purse, bank and weapon value to work out the net worth, and I have the hero {{h.name}}.
    call: whois(hero=h.name)
    think: I have the weapon {{r1.weapon}} but still need its value.
    call: inspect(item=r1.weapon)
    think: The purse is {{r1.gold}}, the bank {{r1.banked_gold}} and the weapon's value {{r2.value}}, so I must add them.
    calc: {{r1.gold}} + {{r1.banked_gold}} + {{r2.value}}
    think: That is the sum, so I can answer.
    say: {{h.name}} is worth {{r3}} gold.
  - |
    kind: stateful
    pick a, b: heroes
    let n: rand(20, 300)
    user: give {{b.name}} {{n}}g from {{a.name}}, then see what {{b.name}} is carrying || {{a.name}} owes {{b.name}} {{n}} gold. Settle it and check {{b.name}}'s purse afterwards.
    think: I need to send gold and then check the purse, and I have the sender {{a.name}}, the receiver {{b.name}} and the amount {{n}}.
    call: send_gold(sender=a.name, receiver=b.name, amount=n)
    think: That is done, but I still need {{b.name}}'s purse.
    call: whois(hero=b.name)
    think: I have the purse, so I can answer.
    say: {{a.name}} sent {{n}} gold, and {{b.name}} now carries {{r2.gold}}.
  - |
    kind: stateful
    pick a, b: heroes
    let n: choice(5000, 7500, 9999)
    user: {{a.name}} -> {{b.name}} {{n}} gold, send it || Transfer {{n}} gold to {{b.name}} from {{a.name}}.
    think: I need to send the gold, and I have the sender {{a.name}}, the receiver {{b.name}} and the amount {{n}}.
    wrong: send_gold(sender=a.name, receiver=b.name, amount=n)
    think: That was refused, so I must say so.
    say: The transfer was refused because {{a.name}} doesn't have enough gold.
  - |
    kind: text
    pick d: dungeons
    offer: send_gold
    user: what do ppl say the {{d.name}} boss is weak to || Check the forum: which element works in {{d.name}}?
    think: I need the boss's weakness from the forum, and I have the dungeon {{d.name}}.
    call: forum(topic=d.name)
    think: I have the post, so I can answer.
    say: The top post says the boss is weak to {{d.post.split('weak to ')[1].split('.')[0]}}.
  - |
    kind: no_fit
    pick h: heroes
    offer: whois, roster, send_gold
    user: kick {{h.name}} from the guild || {{h.name}} keeps stealing loot. Remove them from the guild.
    think: I need to remove a guild member, but no tool fits.
    say: I can't remove members, so {{h.name}} has not been removed.
  - |
    kind: math
    pick h: heroes
    offer: send_gold
    user: {{h.name}} grinds 300 xp an hour. minutes til they ding?
    think: I need the current and next-level experience to work out the minutes, and I have the hero {{h.name}}.
    call: whois(hero=h.name)
    think: The next level takes {{r1.xp_next}} XP and the hero has {{r1.xp}}, so I must subtract.
    calc: {{r1.xp_next}} - {{r1.xp}}
    think: That is the XP left, but I still need minutes, so I must divide by 300 and multiply by 60.
    calc: {{r2}} / 300 * 60
    think: That is the time in minutes, so I can answer.
    say: {{h.name}} levels up in {{r3|round|int}} minutes.
  - |
    kind: math
    pick w: weapons
    offer: whois
    user: a dozen swings with {{w.name}}, two of them crit. total dmg?
    think: I need the normal and critical damage to work out the total, and I have the weapon {{w.name}}.
    call: inspect(item=w.name)
    think: A hit is {{r1.damage}} and a crit {{r1.crit_damage}}, so I must add 10 hits to 2 crits.
    calc: 10 * {{r1.damage}} + 2 * {{r1.crit_damage}}
    think: That is the total, so I can answer.
    say: That deals {{r2}} damage.
  - |
    kind: math
    pick w: weapons[:3]
    user: selling three {{w.name}}s vs selling three Tidecallers, how much more do the second lot make
    think: I need both values to work out the extra gold, and I have the weapons {{w.name}} and Tidecaller.
    call: inspect(item=w.name)
    call: inspect(item='Tidecaller')
    think: The values are {{r2.value}} and {{r1.value}} gold, so I must subtract and multiply by 3.
    calc: ({{r2.value}} - {{r1.value}}) * 3
    think: That is the extra gold, so I can answer.
    say: The Tidecallers make {{r3}} gold more.
  - |
    kind: stateful
    pick a, b: heroes
    user: {{a.name}} is quitting, everything in their pockets goes to {{b.name}}. whats {{b.name}} carrying after
    think: I need the carried gold before I can send it all, and I have the hero {{a.name}}.
    call: whois(hero=a.name)
    think: The carried gold is {{r1.gold}}, so I must send that to {{b.name}}.
    call: send_gold(sender=a.name, receiver=b.name, amount=r1.gold)
    think: That is done, but I still need {{b.name}}'s purse.
    call: whois(hero=b.name)
    think: I have the purse, so I can answer.
    say: I sent {{r2.sent}} gold, and {{b.name}} now carries {{r3.gold}}.
  - |
    kind: stateful
    pick a, b: heroes
    let n: choice(1500, 1800)
    user: pay {{b.name}} {{n}} from {{a.name}}. if it bounces tell me what they actually have on them
    think: I need to send the gold, and I have the sender {{a.name}}, the receiver {{b.name}} and the amount {{n}}.
    wrong: send_gold(sender=a.name, receiver=b.name, amount=n)
    think: That was refused, so I must check {{a.name}}'s purse.
    call: whois(hero=a.name)
    think: {{r2.gold}} is less than {{n}}, so I can answer.
    say: It was refused, as {{a.name}} carries only {{r2.gold}} gold.
  - |
    kind: mend
    pick r: ['tank', 'rogue']
    user: what lvl is {{r}}
    think: I need the level, and I have the hero {{r}}.
    wrong: whois(hero=r)
    think: {{r}} was not found that way, so it may be a role.
    call: roster(role=r)
    think: I have the hero {{r2[0]}} but still need their level.
    call: whois(hero=r2[0])
    think: I have the level, so I can answer.
    say: The {{r}}, {{r3.name}}, is level {{r3.level}}.
  - |
    kind: chain
    pick w: weapons
    user: farming {{w.name}} tonight. what level gets me in and what element should i bring
    think: I need the dungeon's entry level and the boss's weakness, and I have the weapon {{w.name}}.
    call: inspect(item=w.name)
    think: I have the dungeon {{r1.drops_in}} but still need its entry level and the boss's weakness.
    call: dungeon(name=r1.drops_in)
    call: forum(topic=r1.drops_in)
    think: I have the level and the weakness, so I can answer.
    say: {{r1.drops_in}} needs level {{r2.min_level}}, and its boss is weak to {{r3.post.split('weak to ')[1].split('.')[0]}}.
  - |
    kind: no_tool
    offer: send_gold, roster
    user: in games generally whats a tank for
    think: I need the meaning of a gaming word, which takes no tool.
    say: A tank draws enemy attacks and soaks up damage to protect the group.
