tables:
  runs:
    - [day, km, minutes, shoes]
    - [Monday, 5, 29, Swifts]
    - [Tuesday, 8, 47, Trailers]
    - [Thursday, 6.5, 41, Swifts]
    - [Saturday, 14, 88, Clouds]
  pairs:
    - [name, km]
    - [Swifts, 412]
    - [Trailers, 187]
    - [Clouds, 596]
tools:
  get_run:
    doc: This week's run on a weekday.
    params: {day: str}
    returns: only(find(runs, day=day), 'km', 'minutes', 'shoes')
  log_run:
    changes: true
    params: {day: str, km: float, minutes: int}
    returns: add(runs, day=day, km=km, minutes=minutes, shoes='Swifts') and 'Logged!'
  effort_score:
    doc: My own effort formula.
    params: {km: float, minutes: int}
    returns: (km * km * 90 / minutes + 7)|int
  week_total:
    doc: km run this week
    params: {}
    returns: runs|sum(attribute='km')
  shoe_km:
    params: {shoes: str}
    returns: find(pairs, name=shoes).km
scripts:
  - |
    kind: chain
    pick r: runs
    user: effort score for {{r.day}} || How hard was {{r.day}}'s run by my formula?
    think: I need the run's effort score, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: I have the distance and time but still need the effort score.
    call: effort_score(km=r1.km, minutes=r1.minutes)
    think: I have the score, so I can answer.
    say: {{r.day}}'s run has an effort score of {{r2}}.
  - |
    kind: chain
    pick r: runs
    user: How many km are on the shoes I wore {{r.day}}? || mileage of {{r.day}}s pair
    think: I need the distance on the shoes worn, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: I have the shoes {{r1.shoes}} but still need their distance.
    call: shoe_km(shoes=r1.shoes)
    think: I have the distance, so I can answer.
    say: Your {{r1.shoes}} have done {{r2}} km.
  - |
    kind: parallel
    pick a, b: runs
    user: Did I go further on {{a.day}} or {{b.day}}? || longer distance, {{a.day}} or {{b.day}}
    think: I need the longer run, and I have the days {{a.day}} and {{b.day}}.
    call: get_run(day=a.day)
    call: get_run(day=b.day)
    think: {{max(r1.km, r2.km)}} is more than {{min(r1.km, r2.km)}}, so I can answer.
    say: You ran further on {{a.day if r1.km > r2.km else b.day}}: {{max(r1.km, r2.km)}} km against {{min(r1.km, r2.km)}} km.
  - |
    kind: math
    pick r: runs
    user: minutes per km on {{r.day}}, 1 decimal || What was my pace {{r.day}}, in minutes per kilometre to one decimal?
    think: I need the time and distance to work out the pace, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: The time is {{r1.minutes}} minutes and the distance is {{r1.km}} km, so I must divide.
    calc: {{r1.minutes}} / {{r1.km}}
    think: That is the pace, so I can answer.
    say: Your pace on {{r.day}} was {{'%.1f'|format(r2)}} minutes per km.
  - |
    kind: math
    let g: rand(36, 70)
    user: My goal is {{g}} km this week. How far to go? || km left to hit {{g}} for the week
    think: I need the week's total to work out the distance left to the goal.
    call: week_total()
    think: The total is {{r1}} km, so I must take it from the {{g}} km goal.
    calc: {{g}} - {{r1}}
    think: That is the distance left, so I can answer.
    say: You have {{r2}} km to go.
  - |
    kind: stateful
    pick d: ['Wednesday', 'Friday', 'Sunday']
    let k: rand(8, 13)
    user: Ran {{k}}k on {{d}} in exactly an hour. Log it and give me the new weekly total. || log {{d}} {{k}} km, one hour, then total pls
    think: I need to log the run and then get the week's total, and I have the day {{d}}, the distance {{k}} and the time 60 minutes.
    call: log_run(day=d, km=k, minutes=60)
    think: That is done, but I still need the week's total.
    call: week_total()
    think: I have the total, so I can answer.
    say: I logged {{k}} km for {{d}}, bringing your week to {{r2}} km.
  - |
    kind: ask
    let k: rand(4, 7)
    let m: rand(28, 45)
    offer: log_run
    user: Log {{k}} km for Friday. || did {{k}}k friday, save it
    think: I need to log the run, and I have the day and distance but no time, so I must ask.
    say: How many minutes did the run take?
    user: {{m}} || {{m}} mins, bit slow
    think: I need to log the run, and I have the day Friday, the distance {{k}} and the time {{m}} minutes.
    call: log_run(day='Friday', km=k, minutes=m)
    think: That is done, so I can answer.
    say: I logged {{k}} km in {{m}} minutes for Friday.
  - |
    kind: not_found
    pick d: ['Wednesday', 'Friday', 'Sunday']
    user: how far did i run {{d}} || Show {{d}}'s run.
    think: I need the run's distance, and I have the day {{d}}.
    call: get_run(day=d)
    think: {{d}}'s run was not found, so I must say so.
    say: I couldn't find a run for {{d}}.
  - |
    kind: no_fit
    pick r: runs
    offer: get_run, log_run
    user: Delete {{r.day}}'s run. || remove the {{r.day}} entry, it was a mistake
    think: I need to delete a run, but no tool fits.
    say: I can't delete runs from the log.
  - |
    kind: no_tool
    offer: log_run
    user: what's a fartlek || What do runners mean by fartlek?
    think: I need the meaning of fartlek, which takes no tool.
    say: A fartlek is a run that mixes fast bursts with easy jogging, without a fixed structure.
  - |
    kind: math
    pick r: runs
    offer: effort_score
    user: what was {{r.day}} in km/h, 1 dp
    think: I need the distance and time to work out the speed, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: The run is {{r1.km}} km in {{r1.minutes}} minutes and an hour is 60 minutes, so I must divide and multiply by 60.
    calc: {{r1.km}} / {{r1.minutes}} * 60
    think: That is the speed, so I can answer.
    say: You averaged {{'%.1f'|format(r2)}} km/h.
  - |
    kind: math
    pick p: pairs
    offer: week_total
    user: I bin shoes at 800 km. At 20 km a week, how many weeks have the {{p.name}} got?
    think: I need their distance to work out the weeks left, and I have the shoes {{p.name}}.
    call: shoe_km(shoes=p.name)
    think: The distance is {{r1}} km, so I must take it from 800.
    calc: 800 - {{r1}}
    think: That is the distance left, but I still need weeks, so I must divide by 20.
    calc: {{r2}} / 20
    think: That is the weeks left, so I can answer.
    say: They have {{r3}} weeks left.
  - |
    kind: math
    pick r: runs[:3]
    offer: week_total
    user: how many more laps of a 400m track was Saturday than {{r.day}}
    think: I need both distances to work out the extra laps, and I have the days Saturday and {{r.day}}.
    call: get_run(day='Saturday')
    call: get_run(day=r.day)
    think: The distances are {{r1.km}} and {{r2.km}} km and a lap is 0.4 km, so I must subtract and divide by 0.4.
    calc: ({{r1.km}} - {{r2.km}}) / 0.4
    think: That is the extra laps, so I can answer.
    say: Saturday was {{r3|round(2)}} laps more.
  - |
    kind: stateful
    pick r: runs
    offer: week_total
    user: Sunday was a carbon copy of {{r.day}}, same route and time. Log it.
    think: I need the distance and time before I can log Sunday, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: The run is {{r1.km}} km in {{r1.minutes}} minutes, so I must log that for Sunday.
    call: log_run(day='Sunday', km=r1.km, minutes=r1.minutes)
    think: That is done, so I can answer.
    say: I logged {{r1.km}} km in {{r1.minutes}} minutes for Sunday.
  - |
    kind: stateful
    let k: rand(4,6)
    offer: get_run
    user: forgot to log Friday, {{k}}k in half an hour. where's that put my week
    think: I need to log the run and then get the week's total, and I have the day Friday, the distance {{k}} and the time 30 minutes.
    call: log_run(day='Friday', km=k, minutes=30)
    think: That is done, but I still need the week's total.
    call: week_total()
    think: I have the total, so I can answer.
    say: Friday is logged, and your week is at {{r2}} km.
  - |
    kind: mend
    pick r: runs
    offer: get_run
    user: wear on my {{r.day}} shoes?
    think: I need the distance on them, and I have the shoes {{r.day}}.
    wrong: shoe_km(shoes=r.day)
    think: {{r.day}} was not found that way, so it may be a day.
    call: get_run(day=r.day)
    think: I have the shoes {{r2.shoes}} but still need their distance.
    call: shoe_km(shoes=r2.shoes)
    think: I have the distance, so I can answer.
    say: Your {{r2.shoes}} have done {{r3}} km.
  - |
    kind: chain
    pick a, b: runs
    offer: week_total
    user: Which took longer, {{a.day}} or {{b.day}}, and what did that one score for effort?
    think: I need the longer run and its effort score, and I have the days {{a.day}} and {{b.day}}.
    call: get_run(day=a.day)
    call: get_run(day=b.day)
    let w: a if r1.minutes > r2.minutes else b
    think: I have the longer run, {{w.day}}, but still need its effort score.
    call: effort_score(km=w.km, minutes=w.minutes)
    think: I have the longer run and its score, so I can answer.
    say: {{w.day}} took longer, at {{w.minutes}} minutes, and scored {{r3}}.
  - |
    kind: ask
    let m: rand(30,55)
    offer: log_run, get_run
    user: another loop Wednesday, {{m}} mins, add it
    think: I need to log the run, and I have the day Wednesday and the time {{m}} minutes but no distance, so I must ask.
    say: How many km was the loop?
