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
    think: I need the tab to work out each share with the tip, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: The tab is £{{r1.tab}}, so I must add the {{p}}% tip and divide by the {{n}} people.
    calc: {{r1.tab}} * (1 + {{p / 100}}) / {{n}}
    think: That is the share, so I can answer.
    say: Each person pays £{{'%.2f'|format(r2)}}, tip included.
  - |
    kind: math
    pick g: games
    let n: rand(2, 3)
    user: minutes to learn {{g.title}} and play it {{n}} times || We've never played {{g.title}}. How many minutes for the lesson plus {{n}} games?
    think: I need the teaching and playing times to work out the total, and I have the game {{g.title}}.
    call: gameCard(title=g.title)
    think: Teaching takes {{r1.teach_minutes}} minutes and a game {{r1.play_minutes}}, so I must add the teaching to {{n}} games.
    calc: {{r1.teach_minutes}} + {{n}} * {{r1.play_minutes}}
    think: That is the total, so I can answer.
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
    think: I need to add the charge and then check the tab, and I have the table {{t.table}} and the amount £{{n}}.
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
    think: I need to add the charge, and I have the table {{t.table}} and the amount £{{n}}.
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
  - |
    kind: math
    pick g: [games[0], games[2], games[3]]
    let h: rand(2, 4)
    offer: suggestGames
    user: our train is in {{h}} hours. if we get taught {{g.title}} and play it once how many minutes are spare
    think: I need the teaching and playing times to work out the spare minutes, and I have the game {{g.title}}.
    call: gameCard(title=g.title)
    think: Teaching takes {{r1.teach_minutes}} minutes and playing {{r1.play_minutes}}, so I must add them.
    calc: {{r1.teach_minutes}} + {{r1.play_minutes}}
    think: That is the time needed, but I still need the spare minutes, so I must take it from {{h}} times 60.
    calc: {{h}} * 60 - {{r2}}
    think: That is the spare time, so I can answer.
    say: You will have {{r3}} minutes spare.
  - |
    kind: math
    pick t: seating
    let v: choice(8, 12, 20)
    offer: chargeTab
    user: Table {{t.table}} here, me and three mates. We've a £{{v}} voucher, so what's my bit?
    think: I need the tab to work out each share, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: The tab is £{{r1.tab}}, so I must take off the £{{v}} voucher and divide by the 4 people.
    calc: ({{r1.tab}} - {{v}}) / 4
    think: That is each share, so I can answer.
    say: Your share is £{{r2}}.
  - |
    kind: math
    pick g: [games[0], games[3]]
    offer: playerReview
    user: how many hours is half a dozen games of {{g.title}}? we all know the rules
    think: I need the playing time to work out the hours, and I have the game {{g.title}}.
    call: gameCard(title=g.title)
    think: A game is {{r1.play_minutes}} minutes and an hour is 60, so I must multiply by 6 games and divide by 60.
    calc: {{r1.play_minutes}} * 6 / 60
    think: That is the time in hours, so I can answer.
    say: Six games of {{g.title}} take {{r2}} hours.
  - |
    kind: stateful
    pick t: seating
    user: table {{t.table}} filled every seat, so stick the £3 a head cover on their tab
    think: I need the seats before I can charge the cover, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: There are {{r1.seats}} seats at £3 a head, so I must multiply.
    calc: {{r1.seats}} * 3
    think: The cover is £{{r2}}, so I must charge that.
    call: chargeTab(table=t.table, amount=r2)
    think: That is done, so I can answer.
    say: I charged table {{t.table}} £{{r2}} for {{r1.seats}} seats.
  - |
    kind: stateful
    pick a, b: seating
    let n: rand(11, 16)
    user: nachos for table {{a.table}}, £{{n}}, and £9 of tea for table {{b.table}}. ring those up, where do both stand then?
    think: I need to charge both and then check the tabs, and I have table {{a.table}} with £{{n}} and table {{b.table}} with £9.
    call: chargeTab(table=a.table, amount=n)
    call: chargeTab(table=b.table, amount=9)
    think: That is done, but I still need both tabs.
    call: tableInfo(table=a.table)
    call: tableInfo(table=b.table)
    think: I have both tabs, so I can answer.
    say: Table {{a.table}} now owes £{{r3.tab}} and table {{b.table}} owes £{{r4.tab}}.
  - |
    kind: mend
    pick g: games
    user: till when is {{g.title}} around tonight? got a rules question
    think: I need the end of the shift, and I have the guru {{g.title}}.
    wrong: guruShift(name=g.title)
    think: {{g.title}} was not found that way, so it may be a game.
    call: gameCard(title=g.title)
    think: I have the guru {{r2.guru}} but still need their shift.
    call: guruShift(name=r2.guru)
    think: I have the shift, so I can answer.
    say: {{r2.guru}}, who teaches {{g.title}}, is here until {{r3.on_until}}.
  - |
    kind: chain
    pick t: seating
    user: what shelf does table {{t.table}}'s game go back on, and what did the reviewer moan about?
    think: I need the game's shelf and the reviewer's complaint, and I have the table {{t.table}}.
    call: tableInfo(table=t.table)
    think: I have the game {{r1.playing}} but still need its shelf and review.
    call: gameCard(title=r1.playing)
    call: playerReview(title=r1.playing)
    think: I have the shelf and the complaint, so I can answer.
    say: {{r1.playing}} goes on shelf {{r2.shelf}}, and the reviewer says {{find(games, title=r1.playing).gripe}}.
  - |
    kind: ask
    pick t: seating
    offer: chargeTab, tableInfo
    user: another 2 milkshakes for table {{t.table}}, add it on
    think: I need to add a charge, and I have the table {{t.table}} but no amount, so I must ask.
    say: How much should I charge for the milkshakes?
