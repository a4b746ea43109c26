tables:
  stalls:
    - [name, permit, goods, aisle, daily_rent, frontage_m, state]
    - [Second Spin, P-610, records, Corn Row, 28.5, 3.5, open]
    - [Magpie, P-624, jewellery, Fountain Side, 34.75, 2.4, open]
    - [Wick and Wax, P-637, candles, Clock Walk, 22.2, 2.8, open]
    - [Top Drawer, P-655, hats, Abbey End, 31.4, 4.2, open]
  aisles:
    - [name, steward, cover, sockets, cleaning_fee, bulletin]
    - [Corn Row, Bill Okoro, a glass roof, 8, 46.5, The drain has been cleared. Keep crates off the grate. Sweep up before you leave.]
    - [Fountain Side, Yasmin Noor, awnings, 4, 38.2, The fountain runs again on Saturday. Spray carries in a breeze. Cover anything delicate.]
    - [Clock Walk, Pavel Novak, no roof, 2, 29.8, Scaffolding goes up next week. Leave a gap for the builders. Unload from the north end.]
    - [Abbey End, Tess Moran, stone arches, 6, 52.4, A wedding is due at noon. Please keep music low. The side gate will be locked.]
  stewards:
    - [name, radio_channel, mobile, home_phone, starts]
    - [Bill Okoro, 3, 555-0510, 555-0520, 6 am]
    - [Yasmin Noor, 5, 555-0511, 555-0521, 7 am]
    - [Pavel Novak, 8, 555-0512, 555-0522, 5 am]
    - [Tess Moran, 11, 555-0513, 555-0523, 8 am]
tools:
  lookup_stall:
    doc: Look up a market stall by its name or permit number.
    params: {stall: str}
    returns: find(stalls, permit=stall) if stall[:2]|upper == 'P-' else find(stalls, name=stall)
  lookup_aisle:
    doc: Look up an aisle.
    params: {name: str}
    returns: only(find(aisles, name=name), 'name', 'steward', 'cover', 'sockets', 'cleaning_fee')
  lookup_steward:
    doc: How to reach a steward, and when they start.
    params: {name: str}
    returns: find(stewards, name=name)
  list_stalls:
    doc: List stalls. Each filter is optional.
    params:
      goods?: str | What the stall sells
      aisle?: str
      state?: open/shut
    returns: only(where(stalls, goods=goods, aisle=aisle, state=state), 'name', 'state')
  relocate_stall:
    doc: Move a stall to an aisle.
    changes: true
    params: {stall: str, aisle: str}
    returns: update(find(stalls, name=stall), aisle=find(aisles, name=aisle).name) and 'Done.'
  shut_stall:
    doc: Shut a stall for the day.
    changes: true
    params:
      stall: str
      note?: str | Why it is being shut
    returns: update(find(stalls, name=stall), state='shut') and 'Success'
  aisle_bulletin:
    doc: Read the steward's bulletin for an aisle.
    params: {aisle: str}
    returns: find(aisles, name=aisle).bulletin
scripts:
  - |
    kind: stateful
    pick s: stalls
    offer: lookup_stall
    user: shut {{s.name}}. what's open now? || Close {{s.name}}. Who's still trading?
    think: I need to shut the stall and then list the open ones, and I have the stall {{s.name}}.
    call: shut_stall(stall=s.name)
    think: That is done, but I still need the open stalls.
    call: list_stalls(state='open')
    think: I have the open stalls, so I can answer.
    say: {{s.name}} is shut, and {{listed(r2|map(attribute='name'))}} are still open.
  - |
    kind: stateful
    pick a, b: stalls
    offer: lookup_aisle
    user: {{a.name}} goes in the same place as {{b.name}}. Move it. || Shift {{a.name}} to the aisle that {{b.name}} is in.
    think: I need the aisle before I can move {{a.name}} there, and I have the stall {{b.name}}.
    call: lookup_stall(stall=b.name)
    think: The aisle is {{r1.aisle}}, so I must move {{a.name}} there.
    call: relocate_stall(stall=a.name, aisle=r1.aisle)
    think: That is done, so I can answer.
    say: {{a.name}} is now in {{r1.aisle}}.
  - |
    kind: stateful
    pick a, b: stalls
    offer: lookup_aisle
    user: stick {{a.name}} in {{b.aisle}}. which stalls are there now? || {{a.name}} to {{b.aisle}}. What's in that aisle after that?
    think: I need to move the stall and then list the aisle's stalls, and I have the stall {{a.name}} and the aisle {{b.aisle}}.
    call: relocate_stall(stall=a.name, aisle=b.aisle)
    think: That is done, but I still need the aisle's stalls.
    call: list_stalls(aisle=b.aisle)
    think: I have the stalls, so I can answer.
    say: {{b.aisle}} now holds {{listed(r2|map(attribute='name'))}}.
  - |
    kind: stateful
    pick a, b, c: stalls
    offer: lookup_aisle
    user: Shut {{a.name}}, move {{b.name}} to {{c.aisle}}, then give me both their permit numbers. || close {{a.name}} and put {{b.name}} in {{c.aisle}}. permits for those two stalls?
    think: I need to make both changes and then see both permits, and I have the stalls {{a.name}} and {{b.name}} and the aisle {{c.aisle}}.
    call: shut_stall(stall=a.name)
    call: relocate_stall(stall=b.name, aisle=c.aisle)
    think: That is done, but I still need both permits.
    call: lookup_stall(stall=a.name)
    call: lookup_stall(stall=b.name)
    think: I have both permits, so I can answer.
    say: {{a.name}} ({{r3.permit}}) is shut, and {{b.name}} ({{r4.permit}}) is now in {{r4.aisle}}.
  - |
    kind: stateful
    pick s: stalls
    offer: lookup_stall, aisle_bulletin
    user: {{s.name}} has cables all over the walkway and I nearly went flying. Shut them and note why. || People keep tripping on the cables {{s.name}} ran across the path. Close it, and put the reason down.
    think: I need to shut the stall, and I have the stall {{s.name}} and the complaint.
    call: shut_stall(stall=s.name, note='Cables across the walkway are a trip hazard')
    think: That is done, so I can answer.
    say: {{s.name}} is shut, with a note about the cables.
  - |
    kind: ask
    pick s: stalls
    offer: relocate_stall, lookup_stall
    user: Move {{s.name}} somewhere else before {{rand(8, 11)}}. || {{s.name}} hates its aisle. Put it in a different one.
    think: I need to move the stall, and I have the stall {{s.name}} but no new aisle, so I must ask.
    say: Which aisle should {{s.name}} move to?
  - |
    kind: ask
    offer: shut_stall, list_stalls
    user: Shut the stall we had {{rand(3, 9)}} complaints about. || That trader is {{rand(3, 9)}} weeks behind. Close their stall.
    think: I need to shut the stall, but I have no stall name, so I must ask.
    say: Which stall should I shut?
  - |
    kind: mend
    pick s: stalls
    offer: aisle_bulletin
    user: How many sockets are there at {{s.name}}? || Sockets available at {{s.name}}?
    think: I need the sockets, and I have the aisle {{s.name}}.
    wrong: lookup_aisle(name=s.name)
    think: {{s.name}} was not found that way, so it may be a stall.
    call: lookup_stall(stall=s.name)
    think: I have the aisle {{r2.aisle}} but still need its sockets.
    call: lookup_aisle(name=r2.aisle)
    think: I have the sockets, so I can answer.
    say: {{s.name}} is in {{r3.name}}, which has {{r3.sockets}} sockets.
  - |
    kind: mend
    pick s: stalls
    offer: lookup_aisle
    user: where's {{s.goods}}? || Which aisle for {{s.goods}}?
    think: I need the aisle, and I have the stall {{s.goods}}.
    wrong: lookup_stall(stall=s.goods)
    think: {{s.goods}} was not found that way, so I must search.
    call: list_stalls(goods=s.goods)
    think: I have the stall {{r2[0].name}} but still need its aisle.
    call: lookup_stall(stall=r2[0].name)
    think: I have the aisle, so I can answer.
    say: {{r3.name}} sells {{s.goods}}, in {{r3.aisle}}.
  - |
    kind: mend
    pick a: aisles
    offer: list_stalls
    user: What does {{a.name}} get charged for cleaning? || Cleaning fee for {{a.name}}?
    think: I need the cleaning fee, and I have the stall {{a.name}}.
    wrong: lookup_stall(stall=a.name)
    think: {{a.name}} was not found that way, so it may be an aisle.
    call: lookup_aisle(name=a.name)
    think: I have the fee, so I can answer.
    say: The cleaning fee for {{a.name}} is {{r2.cleaning_fee}}.
  - |
    kind: chain
    pick a: aisles
    offer: aisle_bulletin
    user: What radio channel is the {{a.name}} aisle's steward on? || I need to radio the steward of aisle {{a.name}}. Channel?
    think: I need the steward's radio channel, and I have the aisle {{a.name}}.
    call: lookup_aisle(name=a.name)
    think: I have the steward {{r1.steward}} but still need their channel.
    call: lookup_steward(name=r1.steward)
    think: I have the channel, so I can answer.
    say: {{r2.name}} is on channel {{r2.radio_channel}}.
  - |
    kind: chain
    pick a, b: stalls
    offer: shut_stall
    user: If the stall {{a.name}} is over 3 m wide, tell me its rent; if not, the rent of {{b.name}}. || Is {{a.name}}'s frontage above 3 m? Then I want its daily rent, or else that of the stall {{b.name}}.
    think: I need one rent, depending on the frontage, and I have the stalls {{a.name}} and {{b.name}}.
    call: lookup_stall(stall=a.name)
    call: lookup_stall(stall=b.name)
    let w: r1 if r1.frontage_m > 3 else r2
    think: {{r1.frontage_m}} is {{'more' if r1.frontage_m > 3 else 'less'}} than 3, so I can answer.
    say: {{a.name}} is {{r1.frontage_m}} m wide, so you want {{w.name}}'s rent, which is {{w.daily_rent}} a day.
  - |
    kind: math
    pick s: stalls
    let w: rand(2, 6)
    let d: rand(2, 5)
    offer: lookup_aisle
    user: Rent for the stall {{s.name}} for {{w}} weeks and {{d}} days, trading every day? || If {{s.name}} trades daily for {{w}} weeks plus {{d}} days, what's the stall rent?
    think: I need the daily rent to work out the total, and I have the stall {{s.name}}.
    call: lookup_stall(stall=s.name)
    think: The rent is {{r1.daily_rent}} a day and {{w}} weeks are {{w*7}} days, so I must add the {{d}} days and multiply.
    calc: ({{w}} * 7 + {{d}}) * {{r1.daily_rent}}
    think: That is the total, so I can answer.
    say: The rent comes to {{r2}}.
  - |
    kind: math
    pick a: aisles
    let k: choice(3, 7, 9)
    offer: list_stalls
    user: If {{k}} traders share the cleaning fee of aisle {{a.name}}, what's each share to one decimal? || Divide the {{a.name}} aisle's cleaning fee among {{k}}, rounded to 1 decimal place.
    think: I need the cleaning fee to work out each share, and I have the aisle {{a.name}}.
    call: lookup_aisle(name=a.name)
    think: The fee is {{r1.cleaning_fee}}, so I must divide by the {{k}} traders.
    calc: {{r1.cleaning_fee}} / {{k}}
    think: That is each share, so I can answer.
    say: Each trader pays {{'%.1f'|format(r2)}}.
  - |
    kind: math
    pick a, b: stalls
    offer: relocate_stall
    user: Which stall is wider, {{a.name}} or {{b.name}}, and by how many cm? || Difference in frontage between {{a.name}} and {{b.name}}, in centimetres?
    think: I need both frontages to work out the gap in centimetres, and I have the stalls {{a.name}} and {{b.name}}.
    call: lookup_stall(stall=a.name)
    call: lookup_stall(stall=b.name)
    think: The frontages are {{r1.frontage_m}} m and {{r2.frontage_m}} m and a metre is 100 cm, so I must subtract and multiply by 100.
    calc: ({{max(r1.frontage_m, r2.frontage_m)}} - {{min(r1.frontage_m, r2.frontage_m)}}) * 100
    think: That is the gap in centimetres, so I can answer.
    say: {{a.name if r1.frontage_m > r2.frontage_m else b.name}} is wider by {{r3}} cm.
  - |
    kind: not_found
    pick s: stewards
    let x: choice('Greg Hale', 'Anita Roy', 'Sam Keane')
    offer: lookup_aisle
    user: When do the stewards {{s.name}} and {{x}} start? || Start times for stewards {{s.name}} and {{x}}, please.
    think: I need both start times, and I have the stewards {{s.name}} and {{x}}.
    call: lookup_steward(name=s.name)
    call: lookup_steward(name=x)
    think: {{x}} was not found, so I must say so.
    say: {{s.name}} starts at {{r1.starts}}, but I found no steward called {{x}}.
  - |
    kind: no_tool
    offer: shut_stall, list_stalls
    user: Nice one, I owe you a pint. Laters! || That's a wrap from me, catch you on the flip side.
    think: No tool is needed.
    say: Any time. See you!
  - |
    kind: no_tool
    pick q: [['The Starry Night', 'Vincent van Gogh'], ['Guernica', 'Pablo Picasso'], ['The Scream', 'Edvard Munch'], ['Girl with a Pearl Earring', 'Johannes Vermeer']]
    offer: lookup_stall, lookup_steward
    user: Who painted {{q[0]}}? || Settle a bet: {{q[0]}} is by which painter?
    think: I need the painter of {{q[0]}}, which takes no tool.
    say: {{q[1]}} painted {{q[0]}}.
  - |
    kind: math
    pick s: stalls
    offer: lookup_aisle
    user: would {{s.name}} fit a 5 m pitch with 30 cm clear either side? what's spare
    think: I need the frontage to work out the spare width, and I have the stall {{s.name}}.
    call: lookup_stall(stall=s.name)
    think: The frontage is {{r1.frontage_m}} m and 30 cm is 0.3 m, so I must take the frontage and twice 0.3 from 5.
    calc: 5 - {{r1.frontage_m}} - 2 * 0.3
    think: That is the spare width, so I can answer.
    say: Yes, with {{r2|round(2)}} m to spare.
  - |
    kind: math
    pick s: stalls|rejectattr('name','eq','Magpie')|list
    offer: lookup_aisle
    user: Over a fortnight of daily trading, how much more rent does Magpie pay than {{s.name}}?
    think: I need both rents to work out the gap over a fortnight, and I have the stalls Magpie and {{s.name}}.
    call: lookup_stall(stall='Magpie')
    call: lookup_stall(stall=s.name)
    think: The rents are {{r1.daily_rent}} and {{r2.daily_rent}} a day, so I must subtract.
    calc: {{r1.daily_rent}} - {{r2.daily_rent}}
    think: That is the daily gap, but I still need a fortnight, so I must multiply by 14.
    calc: {{r3|round(2)}} * 14
    think: That is the gap, so I can answer.
    say: Magpie pays {{'%.2f'|format(r4)}} more.
  - |
    kind: math
    pick s: stalls
    offer: list_stalls
    user: bill {{s.name}} would get for a day's rent plus half its aisle's cleaning?
    think: I need the rent and cleaning fee to work out the bill, and I have the stall {{s.name}}.
    call: lookup_stall(stall=s.name)
    think: I have the aisle {{r1.aisle}} but still need its cleaning fee.
    call: lookup_aisle(name=r1.aisle)
    think: The rent is {{r1.daily_rent}} and the fee is {{r2.cleaning_fee}}, so I must add half the fee to the rent.
    calc: {{r1.daily_rent}} + {{r2.cleaning_fee}} / 2
    think: That is the bill, so I can answer.
    say: The bill would be {{'%.2f'|format(r3)}}.
  - |
    kind: stateful
    pick a, b: stalls
    offer: lookup_stall
    user: {{a.name}} has flooded, they're off to {{b.aisle}}, update it. who's their steward now?
    think: I need to move the stall and then find the steward, and I have the stall {{a.name}} and the aisle {{b.aisle}}.
    call: relocate_stall(stall=a.name, aisle=b.aisle)
    think: That is done, but I still need the steward.
    call: lookup_aisle(name=b.aisle)
    think: I have the steward, so I can answer.
    say: {{a.name}} is now in {{b.aisle}}, under {{r2.steward}}.
  - |
    kind: stateful
    pick s: stalls
    offer: lookup_stall
    user: The one selling {{s.goods}} has gone home sick. Close it.
    think: I need to shut the stall, but I have no stall name, so I must search.
    call: list_stalls(goods=s.goods)
    think: The stall is {{r1[0].name}}, so I must shut it.
    call: shut_stall(stall=r1[0].name)
    think: That is done, so I can answer.
    say: {{r1[0].name}} is shut.
  - |
    kind: chain
    offer: aisle_bulletin, list_stalls
    user: which end do i unload from in Clock Walk
    think: I need where to unload, and I have the aisle Clock Walk.
    call: lookup_aisle(name='Clock Walk')
    think: That does not give where to unload, so I must read the bulletin.
    call: aisle_bulletin(aisle='Clock Walk')
    think: I have where to unload, so I can answer.
    say: Unload from the north end.
  - |
    kind: chain
    pick s: stalls
    offer: aisle_bulletin
    user: I hold permit {{s.permit}}. What's over my head if it rains, and when does my steward get in?
    think: I need the cover and the steward's start time, and I have the permit {{s.permit}}.
    call: lookup_stall(stall=s.permit)
    think: I have the aisle {{r1.aisle}} but still need its cover and its steward's start.
    call: lookup_aisle(name=r1.aisle)
    think: I have the cover and the steward {{r2.steward}} but still need their start.
    call: lookup_steward(name=r2.steward)
    think: I have the cover and the start time, so I can answer.
    say: {{r1.aisle}} has {{r2.cover}}, and {{r3.name}} starts at {{r3.starts}}.
  - |
    kind: not_found
    pick s: stalls
    pick x: ['Bean There','Odd Socks']
    offer: shut_stall
    user: permit nos for {{s.name}} and {{x}}, inspector's here
    think: I need both permits, and I have the stalls {{s.name}} and {{x}}.
    call: lookup_stall(stall=s.name)
    call: lookup_stall(stall=x)
    think: {{x}} was not found, but I have {{s.name}}'s permit, so I can answer.
    say: {{s.name}} holds {{r1.permit}}, but I found no {{x}}.
