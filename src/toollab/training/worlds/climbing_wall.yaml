tables:
  routes:
    - [name, tag, sector, setter, grade, attempts, sends]
    - [Gecko, '#41', The Prow, Maya Brandt, 6a, 240, 156]
    - [Paper Moon, '#58', Cathedral, Ollie Tran, 6c, 180, 63]
    - [Black Ice, '#63', Wave, Zofia Krol, 7b, 125, 14]
    - [Marmalade, '#79', Sandbox, Rafa Soto, 5c, 310, 271]
  sectors:
    - [name, height_m, width_m, belay, rope, supervisor]
    - [The Prow, 14.5, 6.2, lead, Viper, Jo]
    - [Cathedral, 17.2, 9.5, lead, Mamba, Kwame]
    - [Wave, 11.8, 7.4, top rope, Anchorline, Elin]
    - [Sandbox, 8.4, 12.6, auto belay, Tuffy, Sam]
  ropes:
    - [name, maker, diameter_mm, length_m, price_per_m]
    - [Viper, Corda, 9.6, 35, 2.85]
    - [Mamba, Altus, 9.8, 40, 3.15]
    - [Anchorline, Norhemp, 10.2, 30, 2.4]
    - [Tuffy, Belltex, 10.5, 20, 1.95]
  tips:
    - [route, text, crux, gist]
    - [Gecko, Start with your left foot high. The crux is the sloper by the third clip. After that it is all jugs., the sloper by the third clip, start left foot high and expect jugs after the sloper]
    - [Paper Moon, Go slowly low down. Rest in the corner. The hard bit is the final pinch., the final pinch, rest in the corner to save strength for the last pinch]
    - [Black Ice, Chalk up well. Everyone falls at the roof. A heel hook gets you over., the roof, use a heel hook to get over the roof]
    - [Marmalade, Great warm-up. Only the long step in the middle is tricky. Trust your feet., the long step in the middle, it is a good warm-up if you trust your feet]
tools:
  route:
    doc: route by name or tag
    params: {q: str}
    returns: find(routes, tag='#' ~ q.lstrip('#')) if q.lstrip('#').isdigit() else find(routes, name=q)
  sector:
    doc: sector info
    params: {q: str}
    returns: find(sectors, name=q)
  rope:
    doc: rope specs
    params: {q: str}
    returns: |
      find(ropes, name=q) if where(ropes, name=q) else fail('No rope named ' ~ q ~ '. Ropes on file are ' ~ listed(ropes|map(attribute='name')|list) ~ '.')
  by_grade:
    doc: route names at a grade
    params: {grade: str}
    returns: where(routes, grade=grade)|map(attribute='name')|list
  regrade:
    doc: change a route's grade
    changes: true
    params: {route: str, grade: str}
    returns: only(update(find(routes, name=route), grade=grade), 'name', 'grade', 'setter')
  close:
    doc: close a sector for a day
    changes: true
    params: {sector: str, day: date, why: reset/inspection/party = reset}
    returns: |
      {'closed': find(sectors, name=sector).name, 'day': day, 'why': why}
  beta:
    doc: climbers' tips on a route
    params: {route: str}
    returns: find(tips, route=route).text
scripts:
  - |
    kind: chain
    pick t: routes
    offer: beta
    user: yo how tall is the sector {{t.name}} is on || height of the sector with the route {{t.name}}?
    think: I need the height of the route's sector, and I have the route {{t.name}}.
    call: route(q=t.name)
    think: I have the sector {{r1.sector}} but still need its height.
    call: sector(q=r1.sector)
    think: I have the height, so I can answer.
    say: {{t.name}} is on {{r1.sector}}, which is {{r2.height_m}} m tall.
  - |
    kind: chain
    pick t: routes
    offer: beta
    user: how thick is the rope on route {{t.tag}} || rope diameter for the climb tagged {{t.tag}}??
    think: I need the rope's diameter, and I have the route tag {{t.tag}}.
    call: route(q=t.tag)
    think: I have the sector {{r1.sector}} but still need its rope's diameter.
    call: sector(q=r1.sector)
    think: I have the rope {{r2.rope}} but still need its diameter.
    call: rope(q=r2.rope)
    think: I have the diameter, so I can answer.
    say: The rope there, {{r3.name}}, is {{r3.diameter_mm}} mm thick.
  - |
    kind: chain
    pick t: routes
    offer: regrade
    user: whos supervising the sector with the {{t.grade}} || wanna try the {{t.grade}}, who supervises its sector
    think: I need the sector's supervisor, but I have no route name, so I must search.
    call: by_grade(grade=t.grade)
    think: I have the route {{r1[0]}} but still need its sector's supervisor.
    call: route(q=r1[0])
    think: I have the sector {{r2.sector}} but still need its supervisor.
    call: sector(q=r2.sector)
    think: I have the supervisor, so I can answer.
    say: {{r3.supervisor}} supervises {{r3.name}}, where {{r2.name}} is.
  - |
    kind: chain
    pick s: sectors
    offer: route
    user: who makes the rope in sector {{s.name}} || what brand is the rope on the {{s.name}} sector
    think: I need the rope's maker, and I have the sector {{s.name}}.
    call: sector(q=s.name)
    think: I have the rope {{r1.rope}} but still need its maker.
    call: rope(q=r1.rope)
    think: I have the maker, so I can answer.
    say: {{r2.maker}} makes its rope, {{r2.name}}.
  - |
    kind: chain
    pick s: where(sectors, belay='lead')
    offer: close
    user: if sector {{s.name}} is lead, how long is its rope || is the {{s.name}} sector lead? if so gimme the rope length
    think: I need the rope's length if it is for leading, and I have the sector {{s.name}}.
    call: sector(q=s.name)
    think: I have the rope {{r1.rope}} but still need its length.
    call: rope(q=r1.rope)
    think: I have the length, so I can answer.
    say: {{s.name}} is a lead sector, and its rope is {{r2.length_m}} m long.
  - |
    kind: math
    pick t: routes
    offer: beta
    user: what % of goes on {{t.name}} get to the top, 1 decimal || success rate on route {{t.name}} in percent, one decimal place
    think: I need the sends and attempts to work out the success rate, and I have the route {{t.name}}.
    call: route(q=t.name)
    think: There are {{r1.sends}} sends in {{r1.attempts}} attempts, so I must divide and multiply by 100.
    calc: {{r1.sends}} / {{r1.attempts}} * 100
    think: That is the success rate, so I can answer.
    say: {{r2|round(1)}}% of attempts on {{t.name}} succeed.
  - |
    kind: math
    pick t: routes
    offer: regrade
    user: how many times have ppl failed {{t.name}} || how many goes on {{t.name}} didnt end in a send
    think: I need the attempts and sends to work out the number of failures, and I have the route {{t.name}}.
    call: route(q=t.name)
    think: There are {{r1.attempts}} attempts and {{r1.sends}} sends, so I must subtract.
    calc: {{r1.attempts}} - {{r1.sends}}
    think: That is the number of failures, so I can answer.
    say: {{r2}} attempts on {{t.name}} failed.
  - |
    kind: math
    pick s: sectors
    let d: choice(10, 20, 40)
    offer: close
    user: what would it cost to replace the rope in sector {{s.name}} at {{d}}% off || new rope for the {{s.name}} sector, same length, {{d}}% discount. how much
    think: I need the rope's length and price to work out the discounted cost, and I have the sector {{s.name}}.
    call: sector(q=s.name)
    think: I have the rope {{r1.rope}} but still need its length and price.
    call: rope(q=r1.rope)
    think: The length is {{r2.length_m}} m and the price is {{r2.price_per_m}} a metre, so I must multiply and take off {{d}}%.
    calc: {{r2.length_m}} * {{r2.price_per_m}} * (1 - {{d}} / 100)
    think: That is the discounted cost, so I can answer.
    say: A new {{r2.name}} would cost {{r3|round(2)}}.
  - |
    kind: math
    pick a, b: sectors
    let n: rand(2, 5)
    let m: rand(6, 9)
    offer: route
    user: did {{n}} laps of sector {{a.name}} and {{m}} of {{b.name}}, how many metres is that || metres climbed if i go up the sectors {{a.name}} x{{n}} and {{b.name}} x{{m}}
    think: I need both heights to work out the total climb, and I have the sectors {{a.name}} and {{b.name}}.
    call: sector(q=a.name)
    call: sector(q=b.name)
    think: The heights are {{r1.height_m}} m and {{r2.height_m}} m, so I must multiply by {{n}} and {{m}} laps and add.
    calc: {{n}} * {{r1.height_m}} + {{m}} * {{r2.height_m}}
    think: That is the total climb, so I can answer.
    say: That is {{r3|round(1)}} m of climbing.
  - |
    kind: stateful
    pick t: routes
    let g: choice('6b', '7a')
    offer: route
    user: regrade {{t.name}} to {{g}} and tell me who set it || make {{t.name}} a {{g}}. whos the setter btw
    think: I need to regrade it and name its setter, and I have the route {{t.name}} and the grade {{g}}.
    call: regrade(route=t.name, grade=g)
    think: That is done, so I can answer.
    say: {{t.name}}, set by {{r1.setter}}, is now {{r1.grade}}.
  - |
    kind: stateful
    pick a, b: routes
    offer: route
    user: change {{a.name}} to {{b.grade}} || {{a.name}} is so a {{b.grade}}, regrade it
    think: I need to regrade the route, and I have the route {{a.name}} and the grade {{b.grade}}.
    call: regrade(route=a.name, grade=b.grade)
    think: That is done, so I can answer.
    say: {{a.name}} is now {{r1.grade}}.
    user: so whats at that grade now || sweet, list everything at that grade
    think: I need the routes at that grade, and I have the grade {{b.grade}}.
    call: by_grade(grade=b.grade)
    think: I have the routes, so I can answer.
    say: {{listed(r2)}} are graded {{b.grade}}.
  - |
    kind: stateful
    pick t: routes
    offer: sector
    user: spinning hold on route {{t.name}}, close its sector for inspection 21 jan 2027 || shut the sector {{t.name}} is on for an inspection on january 21st 2027
    think: I need the sector before I can close it, and I have the route {{t.name}} and the date 2027-01-21.
    call: route(q=t.name)
    think: The sector is {{r1.sector}}, so I must close it for inspection.
    call: close(sector=r1.sector, day='2027-01-21', why='inspection')
    think: That is done, so I can answer.
    say: {{r2.closed}} will be closed for inspection on {{r2.day}}.
  - |
    kind: ask
    pick t: routes
    offer: regrade, route
    user: regrade {{t.name}} || grade on {{t.name}} is way off, change it
    think: I need to regrade the route, and I have the route {{t.name}} but no grade, so I must ask.
    say: What grade should {{t.name}} be?
  - |
    kind: ask
    pick s: sectors
    offer: close, sector
    user: schedule a closure of {{s.name}} for a reset || put sector {{s.name}} down as closed for the party
    think: I need to close the sector, and I have the sector {{s.name}} but no date, so I must ask.
    say: On which day should {{s.name}} be closed?
  - |
    kind: mend
    pick s: sectors
    user: is {{s.name}} lead or what || what kinda belay is {{s.name}}
    think: I need the belay type, and I have the route {{s.name}}.
    wrong: route(q=s.name)
    think: {{s.name}} was not found that way, so it may be a sector.
    call: sector(q=s.name)
    think: I have the belay type, so I can answer.
    say: {{s.name}} is set up for {{r2.belay}} climbing.
  - |
    kind: not_found
    let n: choice('Cobra', 'Python', 'Toughline')
    offer: sector
    user: how long is the {{n}} rope || length of the rope called {{n}}?
    think: I need the length, and I have the rope {{n}}.
    call: rope(q=n)
    think: {{n}} was not found, so I must say so.
    say: There is no rope called {{n}} on file.
  - |
    kind: text
    pick t: tips
    offer: route, regrade
    user: where do ppl say the crux of {{t.route}} is || hardest move on {{t.route}} according to the tips?
    think: I need the hardest part, and I have the route {{t.route}}.
    call: beta(route=t.route)
    think: I have the tips, so I can answer.
    say: Climbers say the hardest part is {{t.crux}}.
  - |
    kind: text
    pick t: tips
    offer: regrade
    user: tldr of the tips for {{t.route}} || sum up the beta on {{t.route}}
    think: I need a summary of the tips, and I have the route {{t.route}}.
    call: beta(route=t.route)
    think: I have the tips, so I can answer.
    say: Climbers say {{t.gist}}.
  - |
    kind: parallel
    pick s: sectors
    offer: sector
    user: close {{s.name}} 1st march 2027 for a reset and the 6th for a party || shut sector {{s.name}} march 1 2027 (reset) and march 6 (party)
    think: I need to close it on both days, and I have the sector {{s.name}} and the dates.
    call: close(sector=s.name, day='2027-03-01', why='reset')
    call: close(sector=s.name, day='2027-03-06', why='party')
    think: That is done, so I can answer.
    say: {{s.name}} closes for a reset on {{r1.day}} and for a party on {{r2.day}}.
  - |
    kind: no_tool
    offer: rope, route
    user: whats rope in spanish || climbing in spain soon, how do i say rope
    think: I need the Spanish for rope, which takes no tool.
    say: Rope is "cuerda" in Spanish.
  - |
    kind: math
    pick s: sectors
    offer: route
    user: rope in sector {{s.name}} has to go up and back down. how much is spare
    think: I need the height and rope length to work out the spare rope, and I have the sector {{s.name}}.
    call: sector(q=s.name)
    think: I have the rope {{r1.rope}} but still need its length.
    call: rope(q=r1.rope)
    think: The rope is {{r2.length_m}} m and the height is {{r1.height_m}} m, so I must take off twice the height.
    calc: {{r2.length_m}} - 2 * {{r1.height_m}}
    think: That is the spare rope, so I can answer.
    say: {{r2.name}} has {{r3|round(1)}} m to spare.
  - |
    kind: math
    pick r: ropes
    offer: sector
    user: two full {{r.name}}s split between five of us, whats that each
    think: I need the length and price to work out each share, and I have the rope {{r.name}}.
    call: rope(q=r.name)
    think: The length is {{r1.length_m}} m at {{r1.price_per_m}} a metre, so I must multiply them by the 2 ropes.
    calc: 2 * {{r1.length_m}} * {{r1.price_per_m}}
    think: That is the total, but I still need each share, so I must divide by the 5 people.
    calc: {{r2}} / 5
    think: That is each share, so I can answer.
    say: It is {{r3|round(2)}} each.
  - |
    kind: math
    pick s: sectors
    offer: route
    user: how many laps of sector {{s.name}} make a vertical km, 1 decimal
    think: I need the height to work out the laps, and I have the sector {{s.name}}.
    call: sector(q=s.name)
    think: The height is {{r1.height_m}} m and a km is 1000 m, so I must divide 1000 by the height.
    calc: 1000 / {{r1.height_m}}
    think: That is the number of laps, so I can answer.
    say: It takes {{r2|round(1)}} laps.
  - |
    kind: stateful
    pick a, b: routes
    offer: by_grade
    user: {{a.name}} feels just like {{b.name}} tbh, give it that grade
    think: I need {{b.name}}'s grade before I can regrade {{a.name}}, and I have the route {{b.name}}.
    call: route(q=b.name)
    think: The grade is {{r1.grade}}, so I must set that for {{a.name}}.
    call: regrade(route=a.name, grade=r1.grade)
    think: That is done, so I can answer.
    say: {{a.name}} is now {{r2.grade}}, like {{b.name}}.
  - |
    kind: stateful
    pick s: sectors
    offer: route
    user: kids party has {{s.name}} on 14 feb 2027 so shut it. who supervises there
    think: I need to close the sector and then get its supervisor, and I have the sector {{s.name}} and the date 2027-02-14.
    call: close(sector=s.name, day='2027-02-14', why='party')
    think: That is done, but I still need the supervisor.
    call: sector(q=s.name)
    think: I have the supervisor, so I can answer.
    say: {{s.name}} is closed on {{r1.day}}, and {{r2.supervisor}} supervises it.
  - |
    kind: mend
    pick t: routes
    offer: beta
    user: who set the {{t.grade}}
    think: I need the setter, and I have the route {{t.grade}}.
    wrong: route(q=t.grade)
    think: {{t.grade}} was not found that way, so it may be a grade.
    call: by_grade(grade=t.grade)
    think: I have the route {{r2[0]}} but still need its setter.
    call: route(q=r2[0])
    think: I have the setter, so I can answer.
    say: {{r3.setter}} set the {{t.grade}}, {{r3.name}}.
  - |
    kind: chain
    pick t: routes
    offer: beta, rope
    user: grade of {{t.name}}? n what kinda belay is it
    think: I need the grade and the belay type, and I have the route {{t.name}}.
    call: route(q=t.name)
    think: I have the grade and the sector {{r1.sector}} but still need its belay type.
    call: sector(q=r1.sector)
    think: I have the grade and the belay type, so I can answer.
    say: {{t.name}} is a {{r1.grade}} on {{r1.sector}}, which is {{r2.belay}}.
  - |
    kind: ask
    pick t: routes
    offer: regrade, route
    user: {{rand(8, 19)}} ppl say {{t.name}} is soft, give it another grade
    think: I need to regrade the route, and I have the route {{t.name}} but no grade, so I must ask.
    say: Which grade should {{t.name}} get?
