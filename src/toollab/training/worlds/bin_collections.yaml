tables:
  streets:
    - [name, now, now_day, next, next_day, monthly_kg]
    - [Alder Close, glass, Monday, paper, Tuesday, 412]
    - [Kiln Road, paper, Wednesday, cans, Thursday, 685]
    - [Priory Walk, cans, Friday, garden waste, Monday, 238]
    - [Tanner Street, garden waste, Tuesday, glass, Wednesday, 574]
  materials:
    - [name, tip1, tip2, child, rhyme, italian]
    - [glass, Rinse the jars and bottles., 'Leave out drinking glasses, which melt differently.', 'Old jars are melted until they are runny like honey, then shaped into new ones.', Don't let the lorry pass without your box of glass., il vetro]
    - [paper, Keep it dry until the morning., Leave out anything greasy., 'Old paper is mixed with water into a porridge, then rolled flat into new pages.', 'Paper, dry and flat, goes out beside the mat.', la carta]
    - [cans, Rinse out any food., Push sharp lids down inside., 'Old cans are squashed and melted, and might come back as part of a bicycle.', Rinse out your cans for the recycling vans., le lattine]
    - [garden waste, Shake the soil off any roots., Cut branches short so that the lid shuts., Old leaves rot in a big warm heap and turn into food for new plants., Clippings and weeds make food for new seeds., gli scarti del giardino]
  reports:
    - [id, details, status]
    - [5031, Missing lid, open]
    - [5047, Broken wheel, open]
    - [5062, Overflowing bottle bank, open]
    - [5078, Dumped mattress, open]
  gripes:
    - [text]
    - [Nobody emptied our bin on Kiln Road again]
    - [The lorry left rubbish all over the pavement in Alder Close]
    - [My green bin vanished after the collection on Priory Walk]
    - [The crew split my bin down one side]
tools:
  get_collections:
    doc: What is collected in a street this week and next, and how much it recycles.
    params: {street: str}
    returns: |
      {'this_week': {'material': find(streets, name=street).now, 'day': find(streets, name=street).now_day}, 'next_week': {'material': find(streets, name=street).next, 'day': find(streets, name=street).next_day}, 'recycled_kg_per_month': find(streets, name=street).monthly_kg}
  list_reports:
    doc: List reported bin problems.
    params: {}
    returns: |
      reports
  report_problem:
    doc: Report a problem with a bin or a collection.
    changes: true
    params: {details: str}
    returns: |
      add(reports, id=5040 + 13 * len(reports) + rand(0, 12), details=details, status='open')
  update_report:
    doc: Set the status of a report.
    changes: true
    params: {report_id: int, status: open/escalated/closed}
    returns: |
      update(find(reports, id=report_id), status=status)
scripts:
  - |
    kind: compose
    pick s: streets
    let m: find(materials, name=s.next)
    user: What gets collected on {{s.name}} next week? Give me exactly two bullets on getting it ready. || Next week on {{s.name}}, which recycling is it? Then 2 bullet tips for preparing it.
    think: I need the collection and then two tips, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the collection and can write the tips myself, so I can answer.
    say: Next week {{s.name}} has its {{r1.next_week.material}} collected on {{r1.next_week.day}}.\n- {{m.tip1}}\n- {{m.tip2}}
  - |
    kind: compose
    pick s: streets
    let m: find(materials, name=s.now)
    offer: list_reports
    user: What are they picking up on {{s.name}} this week? Explain to my little boy what happens to it. || Check this week's collection for {{s.name}}, then tell a young child how that gets recycled.
    think: I need the collection and then an explanation, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the collection and can write the explanation myself, so I can answer.
    say: This week they collect {{r1.this_week.material}} on {{s.name}}. For a child: "{{m.child}}"
  - |
    kind: compose
    pick s: streets
    let p: choice('Mrs Patel', 'Dennis', 'Olga')
    offer: report_problem
    user: I'm away next week. Find bin day for {{s.name}} and write a two-line note asking {{p}} to put mine out. || Which day is next week's collection on {{s.name}}? Draft two lines asking my neighbour {{p}} to do my bin.
    think: I need the collection day and then a note, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the collection day and can write the note myself, so I can answer.
    say: Next week's collection is on {{r1.next_week.day}}. Your note:\nDear {{p}}, could you put out my {{r1.next_week.material}} for {{r1.next_week.day}} next week?\nThank you, and I will gladly return the favour.
  - |
    kind: compose
    pick s: streets
    let m: find(materials, name=s.now)
    user: What goes out on {{s.name}} this week? Make up a one-line rhyme so I remember. || This week's recycling for {{s.name}}, plus a rhyming line for the fridge door.
    think: I need the collection and then a rhyme, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the collection and can write the rhyme myself, so I can answer.
    say: This week it is {{r1.this_week.material}}, on {{r1.this_week.day}}.\n{{m.rhyme}}
  - |
    kind: compose
    pick s: streets
    let m: find(materials, name=s.next)
    user: Which material is collected on {{s.name}} next week? My lodger needs it in Italian. || Look up what {{s.name}} puts out next week and translate that into Italian.
    think: I need the collection and then a translation, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the collection and can write the translation myself, so I can answer.
    say: Next week they collect {{r1.next_week.material}}. In Italian: "La settimana prossima ritirano {{m.italian}}."
  - |
    kind: stateful
    pick g: gripes
    offer: get_collections, list_reports
    user: {{g.text}}. Please report it. || {{g.text}}! Log that and give me a number I can quote.
    think: I need to report the problem, and I have the details.
    call: report_problem(details=g.text)
    think: That is done, so I can answer.
    say: I have reported it, and your report number is {{r1.id}}.
  - |
    kind: stateful
    pick o: reports
    offer: report_problem
    user: The {{o.details|lower}} is sorted now, so close that report. || Close the report about the {{o.details|lower}}.
    think: I need to close the report, but I have no report number, so I must search.
    call: list_reports()
    think: I have the report {{o.id}} but still need to close it.
    call: update_report(report_id=o.id, status='closed')
    think: That is done, so I can answer.
    say: Report {{r2.id}}, about the {{r2.details|lower}}, is closed.
  - |
    kind: stateful
    pick o: reports
    offer: report_problem
    user: I already reported the {{o.details|lower}} and nothing happened. Escalate it. || Can you escalate the existing {{o.details|lower}} report?
    think: I need to escalate the report, but I have no report number, so I must search.
    call: list_reports()
    think: I have the report {{o.id}} but still need to escalate it.
    call: update_report(report_id=o.id, status='escalated')
    think: That is done, so I can answer.
    say: I found the {{r2.details|lower}} report, number {{r2.id}}, and escalated it.
  - |
    kind: math
    pick a, b: streets
    user: How much do {{a.name}} and {{b.name}} recycle a month, which does more, and what is the total? || Monthly recycling for {{a.name}} and {{b.name}}: each figure, the leader and the sum.
    think: I need both weights to work out the larger and the sum, and I have the streets {{a.name}} and {{b.name}}.
    call: get_collections(street=a.name)
    call: get_collections(street=b.name)
    think: The weights are {{a.monthly_kg}} kg and {{b.monthly_kg}} kg, so I must add them.
    calc: {{a.monthly_kg}} + {{b.monthly_kg}}
    think: That is the sum, so I can answer.
    say: {{a.name}} recycles {{a.monthly_kg}} kg a month and {{b.name}} {{b.monthly_kg}} kg, so {{a.name if a.monthly_kg is gt(b.monthly_kg) else b.name}} does more, and the total is {{r3}} kg.
  - |
    kind: math
    pick s: streets
    let d: choice(5, 10, 15)
    user: What does {{s.name}} recycle per month, and how much is that a year once {{d}}% is rejected? || Give me the monthly recycling weight for {{s.name}} and the yearly figure less {{d}}%.
    think: I need the monthly weight to work out the reduced yearly total, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: The weight is {{r1.recycled_kg_per_month}} kg a month, so I must multiply by 12 months and take off {{d}}%.
    calc: {{r1.recycled_kg_per_month}} * 12 * (1 - {{d}} / 100)
    think: That is the yearly total, so I can answer.
    say: {{s.name}} recycles {{r1.recycled_kg_per_month}} kg a month, which is {{r2|round(1)}} kg a year after taking off {{d}}%.
  - |
    kind: math
    pick s: streets
    offer: list_reports
    user: how many tonnes a year does {{s.name}} recycle? its for the newsletter
    think: I need the monthly weight to work out the tonnes a year, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: The weight is {{s.monthly_kg}} kg a month, so I must multiply by 12 months.
    calc: {{s.monthly_kg}} * 12
    think: That is the yearly weight in kg, but I still need tonnes, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the weight in tonnes, so I can answer.
    say: {{s.name}} recycles {{r3}} tonnes a year.
  - |
    kind: math
    pick s: streets
    offer: report_problem
    user: council gives a prize for three quarters of a tonne in a month. how many kg short is {{s.name}}
    think: I need the monthly weight to work out the shortfall, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: The weight is {{s.monthly_kg}} kg and three quarters of a tonne is 750 kg, so I must subtract.
    calc: 750 - {{s.monthly_kg}}
    think: That is the shortfall, so I can answer.
    say: {{s.name}} is {{r2}} kg short.
  - |
    kind: stateful
    pick o: reports
    offer: report_problem
    user: {{o.id}} got dealt with this morning, shut it. which ones are still open?
    think: I need to close the report and then list the open ones, and I have the report {{o.id}}.
    call: update_report(report_id=o.id, status='closed')
    think: That is done, but I still need the open reports.
    call: list_reports()
    think: I have the open reports, so I can answer.
    say: Report {{o.id}} is closed, and {{listed(where(r2, status='open')|map(attribute='id')|map('string')|list)}} are still open.
  - |
    kind: ask
    pick o: reports
    offer: update_report, report_problem
    user: been waiting 12 days now. escalate my report
    think: I need to escalate the report, but I have no report number, so I must ask.
    say: What is the number of your report?
  - |
    kind: math
    pick s: streets
    let n: choice(20,25,40)
    offer: list_reports
    user: {{n}} houses on {{s.name}}. what does each recycle in a quarter, on average
    think: I need the monthly weight to work out each house's quarterly share, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: The weight is {{s.monthly_kg}} kg a month and a quarter is 3 months, so I must multiply and divide by {{n}} houses.
    calc: {{s.monthly_kg}} * 3 / {{n}}
    think: That is the share, so I can answer.
    say: Each house recycles about {{r2|round(1)}} kg a quarter.
  - |
    kind: stateful
    pick s: streets
    offer: update_report
    user: log that the crew skipped {{s.name}}. when do they come next week?
    think: I need to report the problem and then find next week's day, and I have the street {{s.name}}.
    call: report_problem(details='The crew skipped ' ~ s.name)
    think: That is done, but I still need next week's day.
    call: get_collections(street=s.name)
    think: I have the day, so I can answer.
    say: It is logged as report {{r1.id}}, and they come on {{r2.next_week.day}} next week.
  - |
    kind: single
    pick s: streets
    offer: list_reports
    user: im at {{rand(2,60)}} {{s.name}}, what goes out this week and when
    think: I need this week's material and day, and I have the street {{s.name}}.
    call: get_collections(street=s.name)
    think: I have the material and day, so I can answer.
    say: Put out {{r1.this_week.material}} on {{r1.this_week.day}}.
  - |
    kind: parallel
    pick a, b: streets
    offer: report_problem
    user: of {{a.name}} and {{b.name}}, whichever recycles less gets a leaflet. which is it and whats their day next week
    think: I need the street that recycles less and its day next week, and I have the streets {{a.name}} and {{b.name}}.
    call: get_collections(street=a.name)
    call: get_collections(street=b.name)
    let w: [a,b]|sort(attribute='monthly_kg')
    think: {{w[0].monthly_kg}} is less than {{w[1].monthly_kg}} and I have the day, so I can answer.
    say: {{w[0].name}} recycles less, and its day next week is {{w[0].next_day}}.
