tables:
  games:
    - [title, min_players, max_players, play_minutes, teach_minutes, min_age, shelf, guru, review, gripe]
    - [Lantern Bay, 2, 4, 45, 10, 8, B3, Noa, Gorgeous pieces and quick turns. The ending comes too suddenly. My kids loved it., the ending comes too suddenly]
    - [Iron Duchy, 3, 6, 150, 35, 14, E1, Fernando, Deep and tense. Waiting for your turn takes ages. Worth an entire afternoon., waiting for your turn takes ages]
    - [Moth Parade, 2, 8, 20, 5, 6, A2, Yasmin, We laughed the whole time. The cards are flimsy. A good opener., the cards are flimsy]
    - [Deep Signal, 1, 5, 75, 20, 12, D4, Noa, A clever team puzzle. One bossy player can take over. The soundtrack is fun., one bossy player can take over]
  seating:
    - [table, seats, party, playing, tab]
    - [1, 4, Okonkwo, Lantern Bay, 36]
    - [2, 6, Lefèvre, Iron Duchy, 84]
    - [5, 8, Sandhu, Moth Parade, 108]
    - [7, 5, Björk, Deep Signal, 60]
  gurus:
    - [name, on_until, find_at]
    - [Noa, 9 pm, the front counter]
    - [Fernando, 11 pm, the mezzanine]
    - [Yasmin, 6 pm, the back room]
tools:
  gameCard:
    doc: Player counts, timings, shelf and the staff guru who teaches a game.
    params: {title: str}
    returns: only(find(games, title=title), 'title', 'min_players', 'max_players', 'play_minutes', 'teach_minutes', 'min_age', 'shelf', 'guru')
  suggestGames:
    doc: Titles that suit a group.
    params:
      players: int
      maxMinutes?: int | Longest acceptable playing time
    returns: games|selectattr('min_players', 'le', players)|selectattr('max_players', 'ge', players)|selectattr('play_minutes', 'le', maxMinutes or 999)|map(attribute='title')|list
  tableInfo:
    doc: Who is at a table, what they are playing and their tab in pounds.
    params: {table: int}
    returns: find(seating, table=table)
  guruShift:
    params: {name: str}
    returns: find(gurus, name=name)
  playerReview:
    doc: A guest's review of a game.
    params: {title: str}
    returns: only(find(games, title=title), 'title', 'review')
  chargeTab:
    doc: Add a charge in pounds to a table's tab.
    changes: true
    params: {table: int, amount: float, 'note?': str}
    returns: |
      {'table': update(find(seating, table=table), tab=find(seating, table=table).tab + amount).table, 'charged': amount}
scripts:
  - |
    kind: single
    pick q: [[4, 60, 'an hour'], [2, 30, 'half an hour'], [5, 90, 'an hour and a half'], [3, 120, 'two hours']]
    user: {{q[0]}} of us, {{q[2]}} max, what can we play || We're a group of {{q[0]}} with {{q[2]}} to spare. Any suggestions?
    think: I need games that suit the group, and I have the number of players.
    call: suggestGames(players=q[0], maxMinutes=q[1])
    think: I have the titles, so I can answer.
    say: You could play {{r1|join(' or ')}}.
  - |
    kind: chain
    pick t: seating
    user: That game on table {{t.table}} looks fun. What age is it for? || min age for whatever table {{t.table}} is playing
    think: I need the game's minimum age, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: I have the game {{r1.playing}} but still need its minimum age.
    call: gameCard(title=r1.playing)
    think: I have the age, so I can answer.
    say: They are playing {{r2.title}}, for ages {{r2.min_age}} and up.
  - |
    kind: chain
    pick g: games
    user: till when is the person who teaches {{g.title}} here || We'd like {{g.title}} explained later on. When does its guru go home?
    think: I need the end of the guru's shift, and I have the game {{g.title}}.
    call: gameCard(title=g.title)
    think: I have the guru {{r1.guru}} but still need their shift.
    call: guruShift(name=r1.guru)
    think: I have the shift, so I can answer.
    say: {{r2.name}} teaches {{g.title}} and is here until {{r2.on_until}}.
  - |
    kind: chain
    user: Which games take six players, and what shelves are they on? || games for 6 people + where to find them
    think: I need the games for six and their shelves, and I have the number of players.
    call: suggestGames(players=6)
    think: I have the games {{r1[0]}} and {{r1[1]}} but still need their shelves.
    call: gameCard(title=r1[0])
    call: gameCard(title=r1[1])
    think: I have both shelves, so I can answer.
    say: {{r2.title}} is on shelf {{r2.shelf}} and {{r3.title}} is on shelf {{r3.shelf}}.
  - |
    kind: chain
    pick t: seating
    user: table {{t.table}} is stuck on a rule, where's the guru for their game || Where can I find someone who teaches the game at table {{t.table}}?
    think: I need the whereabouts of the game's guru, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: I have the game {{r1.playing}} but still need its guru's whereabouts.
    call: gameCard(title=r1.playing)
    think: I have the guru {{r2.guru}} but still need their whereabouts.
    call: guruShift(name=r2.guru)
    think: I have the place, so I can answer.
    say: {{r3.name}} teaches {{r2.title}}. Try {{r3.find_at}}.
  - |
    kind: math
    pick t: seating
    let n: rand(3, 4)
    let p: choice(10, 15, 20)
    user: Split table {{t.table}}'s tab {{n}} ways with a {{p}}% tip. How much each? || table {{t.table}}, {{n}} people, {{p}}% tip on top, per head?
    think: I need each share with the tip, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: I have the tab but still need each share.
    calc: {{r1.tab}} * (1 + {{p / 100}}) / {{n}}
    think: I have the share, so I can answer.
    say: Each person pays £{{'%.2f'|format(r2)}}, tip included.
  - |
    kind: math
    pick g: games
    let n: rand(2, 3)
    user: minutes to learn {{g.title}} and play it {{n}} times || We've never played {{g.title}}. How many minutes for the lesson plus {{n}} games?
    think: I need the total time to learn and play, and I have the game {{g.title}}.
    call: gameCard(title=g.title)
    think: I have the timings but still need the total.
    calc: {{r1.teach_minutes}} + {{n}} * {{r1.play_minutes}}
    think: I have the total, so I can answer.
    say: Allow {{r2}} minutes in all.
  - |
    kind: parallel
    pick a, b: games
    user: quicker to learn: {{a.title}} or {{b.title}}? || Which takes less time to explain, {{a.title}} or {{b.title}}?
    think: I need the shorter teaching time, and I have the games {{a.title}} and {{b.title}}.
    call: gameCard(title=a.title)
    call: gameCard(title=b.title)
    let w: [r1, r2]|sort(attribute='teach_minutes')
    think: {{w[0].teach_minutes}} is less than {{w[1].teach_minutes}}, so I can answer.
    say: {{w[0].title}}, at {{w[0].teach_minutes}} minutes against {{w[1].teach_minutes}} for {{w[1].title}}.
  - |
    kind: parallel
    pick a, b: seating
    offer: chargeTab
    user: tabs on {{a.table}} and {{b.table}} || What do tables {{a.table}} and {{b.table}} each owe?
    think: I need both tabs, and I have the tables {{a.table}} and {{b.table}}.
    call: tableInfo(table=a.table)
    call: tableInfo(table=b.table)
    think: I have both tabs, so I can answer.
    say: Table {{a.table}} owes £{{r1.tab}} and table {{b.table}} owes £{{r2.tab}}.
  - |
    kind: stateful
    pick t: seating
    let n: rand(9, 19)
    user: put £{{n}} on table {{t.table}} then tell me their total || Charge table {{t.table}} {{n}} pounds, and check what the tab stands at afterwards.
    think: I need to add the charge and then check the tab, and I have the table {{t.table}} and the amount.
    call: chargeTab(table=t.table, amount=n)
    think: That is done, but I still need the new tab.
    call: tableInfo(table=t.table)
    think: I have the tab, so I can answer.
    say: I added £{{n}}, so table {{t.table}} now owes £{{r2.tab}}.
  - |
    kind: stateful
    pick t: seating
    let n: choice(2.5, 4.5, 7.25)
    let w: choice('lost dice', 'card sleeves', 'extra hour')
    user: Add £{{'%.2f'|format(n)}} to table {{t.table}} with the note "{{w}}". || table {{t.table}} +{{'%.2f'|format(n)}}, note: {{w}}
    think: I need to add the charge, and I have the table {{t.table}} and the amount.
    call: chargeTab(table=t.table, amount=n, note=w)
    think: That is done, so I can answer.
    say: I charged £{{'%.2f'|format(n)}} to table {{t.table}}, noted as "{{w}}".
  - |
    kind: text
    pick g: games
    offer: chargeTab
    user: any downside to {{g.title}} according to the review || What did the reviewer not like about {{g.title}}?
    think: I need the reviewer's complaint, and I have the game {{g.title}}.
    call: playerReview(title=g.title)
    think: I have the review, so I can answer.
    say: The reviewer's one complaint is that {{g.gripe}}.
  - |
    kind: ask
    offer: suggestGames
    user: find us something to play || What games would suit my group?
    think: I need games that suit the group, but I have no number of players, so I must ask.
    say: How many of you are playing?
    user: seven || me plus six friends
    think: I need games that suit the group, and I have the number of players.
    call: suggestGames(players=7)
    think: I have the titles, so I can answer.
    say: {{listed(r1)}} works for seven players.
  - |
    kind: not_found
    pick g: games
    let x: choice('Castle Crumble', 'Tundra Trade', 'Velvet Heist')
    user: what shelf for {{x}} and {{g.title}} || Where do you keep {{x}}? And {{g.title}}?
    think: I need both shelves, and I have the games {{x}} and {{g.title}}.
    call: gameCard(title=x)
    call: gameCard(title=g.title)
    think: {{x}} was not found, so I must say so.
    say: {{g.title}} is on shelf {{r2.shelf}}, but I couldn't find {{x}}.
