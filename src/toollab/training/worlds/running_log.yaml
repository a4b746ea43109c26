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
    think: I need the run's pace, and I have the day {{r.day}}.
    call: get_run(day=r.day)
    think: I have the time and distance but still need the pace.
    calc: {{r1.minutes}} / {{r1.km}}
    think: I have the pace, so I can answer.
    say: Your pace on {{r.day}} was {{'%.1f'|format(r2)}} minutes per km.
  - |
    kind: math
    let g: rand(36, 70)
    user: My goal is {{g}} km this week. How far to go? || km left to hit {{g}} for the week
    think: I need the distance left to this week's goal.
    call: week_total()
    think: I have the total but still need the remainder.
    calc: {{g}} - {{r1}}
    think: I have the remainder, so I can answer.
    say: You have {{r2}} km to go.
  - |
    kind: stateful
    pick d: ['Wednesday', 'Friday', 'Sunday']
    let k: rand(8, 13)
    user: Ran {{k}}k on {{d}} in exactly an hour. Log it and give me the new weekly total. || log {{d}} {{k}} km, one hour, then total pls
    think: I need to log the run and then get the week's total, and I have the day, distance and time.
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
    think: I need to log the run, and I have the day, distance and time.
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
