tables:
  entries:
    - [title, text]
    - ["Building permits", "A building permit is decided within 35 working days."]
    - ["Bonfires", "Garden bonfires are allowed only on Saturdays, after 5 pm."]
    - ["Fence height", "A fence may be 1.9 metres high at the back and 1.1 metres at the front."]
    - ["Keeping hens", "A household may keep up to 6 hens. Cockerels are not allowed."]
    - ["Quiet hours", "Quiet hours run from 9 pm to 7 am. Power tools count as noise."]
    - ["Street parties", "Apply 7 weeks before a street party, with the neighbours' signatures."]
    - ["Allotment waiting list", "The wait for an allotment is about 20 months."]
    - ["Public speaking", "Residents may speak for 4 minutes at a council meeting. Sign in with the clerk."]
    - ["Busking", "Buskers must move pitch every hour."]
    - ["Skips", "A skip on the road needs lamps at night."]
    - ["Archives", "The reading room opens on Tuesdays."]
    - ["Memorial benches", "The parks office approves each plaque."]
  counter:
    - ["day", "crowd", "wait_minutes", "desks_open", "clerk"]
    - ["Monday", "very busy", 40, 3, "Ada Brandt"]
    - ["Wednesday", "quiet", 8, 2, "Luis Ferro"]
    - ["Friday", "steady", 18, 4, "Mei Tan"]
  reports:
    - [place, details]
    - [Kiln Road, loose kerb]
tools:
  find_notices:
    doc: Free-text search of the town's notices and bylaws, such as planning, roads and parks.
    params:
      keywords: str | A few words
    returns: search(entries, keywords)[:2]
  counter_outlook:
    doc: How the public counter is expected to run on a weekday.
    params: {day: str}
    returns: find(counter, day=day)
  list_reports:
    doc: Problems already reported at a place.
    params: {place: str}
    returns: where(reports, place=place)
  report_problem:
    doc: Report a problem in a street or park.
    changes: true
    params:
      place: str
      details: str | Describe the problem
    returns: add(reports, place=place, details=details)
scripts:
  - |
    kind: handbook
    offer: find_notices, counter_outlook
    user: how long does a permit take? || How long until I hear back on a building permit?
    think: I need the time a permit takes, and I have the topic.
    call: find_notices(keywords='building permit')
    think: I have the time a permit takes, so I can answer.
    say: A building permit is decided within 35 working days.
  - |
    kind: handbook
    offer: find_notices, report_problem
    user: am i allowed a bonfire in my garden || When can I light a bonfire?
    think: I need the bonfire rule, and I have the topic.
    call: find_notices(keywords='garden bonfires')
    think: I have the bonfire rule, so I can answer.
    say: Garden bonfires are allowed only on Saturdays, after 5 pm.
  - |
    kind: handbook
    offer: find_notices, counter_outlook
    user: how tall can a fence be || What's the highest fence I can put up?
    think: I need the height limit, and I have the topic.
    call: find_notices(keywords='fence height')
    think: I have the height limit, so I can answer.
    say: A fence may be 1.9 metres high at the back and 1.1 metres at the front.
  - |
    kind: handbook
    offer: find_notices, report_problem
    user: can i keep hens at home? || How many hens is one house allowed?
    think: I need the limit on hens, and I have the topic.
    call: find_notices(keywords='keeping hens')
    think: I have the limit on hens, so I can answer.
    say: A household may keep up to 6 hens. Cockerels are not allowed.
  - |
    kind: handbook
    offer: find_notices, counter_outlook
    user: how late can people make noise || What time do the neighbours have to be quiet?
    think: I need the quiet hours, and I have the topic.
    call: find_notices(keywords='quiet noise')
    think: I have the quiet hours, so I can answer.
    say: Quiet hours run from 9 pm to 7 am. Power tools count as noise.
  - |
    kind: handbook
    offer: find_notices, report_problem
    user: how much notice for a street party || How far ahead do you apply for a street party?
    think: I need the notice period, and I have the topic.
    call: find_notices(keywords='street party')
    think: I have the notice period, so I can answer.
    say: Apply 7 weeks before a street party, with the neighbours' signatures.
  - |
    kind: handbook
    offer: find_notices, counter_outlook
    user: how long does it take to get an allotment || Is there a long wait for allotments?
    think: I need the allotment wait, and I have the topic.
    call: find_notices(keywords='allotment waiting')
    think: I have the allotment wait, so I can answer.
    say: The wait for an allotment is about 20 months.
  - |
    kind: handbook
    offer: find_notices, report_problem
    user: can anyone speak at a council meeting? || how long do you get to talk at council meetings
    think: I need the speaking rule, and I have the topic.
    call: find_notices(keywords='council meeting')
    think: I have the speaking rule, so I can answer.
    say: Residents may speak for 4 minutes at a council meeting. Sign in with the clerk.
  - |
    kind: handbook
    pick x: counter
    offer: find_notices, counter_outlook
    user: what's the counter like on {{x.day}}? || how's {{x.day}} looking at the counter
    think: I need the counter outlook, and I have the day {{x.day}}.
    call: counter_outlook(day=x.day)
    think: I have the counter outlook, so I can answer.
    say: {{x.day}} should be {{r1.crowd}}, with a wait of about {{r1.wait_minutes}} minutes and {{r1.desks_open}} desks open.
  - |
    kind: handbook
    pick x: counter
    offer: find_notices, counter_outlook
    user: thinking of coming to the town hall {{x.day}}, how is it then || What should I expect at the counter on {{x.day}}?
    think: I need the outlook for the visit, and I have the day {{x.day}}.
    call: counter_outlook(day=x.day)
    think: I have the outlook for the visit, so I can answer.
    say: Expect it to be {{r1.crowd}} on {{x.day}}: {{r1.desks_open}} desks open and about {{r1.wait_minutes}} minutes to wait.
  - |
    kind: handbook
    pick p: ['Mill Street', 'Abbey Row', 'Ferry Lane']
    offer: find_notices, report_problem
    user: report a pothole on {{p}} || pothole on {{p}}, pls log it
    think: I need to report a pothole, and I have the place {{p}} and the problem.
    call: report_problem(place=p, details='pothole')
    think: That is done, so I can answer.
    say: I've reported the pothole on {{p}}.
  - |
    kind: handbook
    pick p: ['broken swing', 'fallen branch', 'smashed lamp']
    offer: find_notices, report_problem
    user: There's a {{p}} in Weir Park. Report it please. || log a {{p}} at Weir Park
    think: I need to report a problem, and I have the place Weir Park and the problem.
    call: report_problem(place='Weir Park', details=p)
    think: That is done, so I can answer.
    say: The {{p}} in Weir Park is reported.
  - |
    kind: handbook
    offer: find_notices, counter_outlook
    user: what does quorum mean || What is a quorum?
    think: I need the meaning of quorum, which takes no tool.
    say: A quorum is the smallest number of members who must be present for a meeting to make valid decisions.
  - |
    kind: handbook
    offer: find_notices, report_problem
    user: register me to vote || Put me on the electoral roll, please.
    think: I need to register a voter, but no tool fits.
    say: I can't register voters from here. The electoral office can do that for you.
