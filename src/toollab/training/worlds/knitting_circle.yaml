tables:
  yarns:
    - [name, fibre, metres, price, use, wash1, wash2, rhyme]
    - [Fellside, wool, 180, 6.5, 'I would knit a winter hat, because wool stays warm even when damp.', Wash it by hand in cool water., Dry it flat so that it keeps its shape., 'When the wool is thick, the rows grow quick.']
    - [Sea Glass, cotton, 125, 4.25, 'I would knit a summer top, because cotton is cool on the skin.', Use a gentle machine cycle., Reshape it while it is damp., A stitch in cotton is never forgotten.]
    - [Cloudlet, mohair, 210, 9.8, 'I would knit a lacy shawl, because mohair is warm at almost no weight.', Soak it without rubbing., Press the water out in a towel., A wisp of mohair is lighter than air.]
    - [Playtime, acrylic, 295, 3.4, 'I would knit a toy, because acrylic survives endless washing.', Machine wash it on a warm cycle., 'Keep the iron away, as the fibre melts.', 'Acrylic and bright, I knit through the night.']
  lengths:
    - [inches, like, child]
    - [4, That is about the width of an adult's palm., as wide as a grown-up's hand]
    - [12, That is about the long side of a sheet of printer paper., as long as your school ruler]
    - [36, That is roughly the height of a kitchen worktop., as tall as the kitchen counter]
    - [78, That is about the height of a door., as tall as your bedroom door]
  projects:
    - [id, title, stage]
    - [31, Aran cardigan, knitting]
    - [38, Baby bootees, knitting]
    - [44, Striped scarf, planned]
    - [52, Tea cosy, knitting]
tools:
  get_yarn:
    doc: Fibre, metres per ball and price of a yarn.
    params: {name: str}
    returns: |
      only(find(yarns, name=name), 'name', 'fibre', 'metres', 'price')
  inches_to_cm:
    doc: Convert inches to centimetres.
    params: {inches: float}
    returns: |
      round(inches * 2.54, 2)
  add_project:
    doc: Add a knitting project.
    changes: true
    params: {title: str}
    returns: |
      add(projects, id=40 + 5 * len(projects) + rand(0, 4), title=title, stage='planned')
  set_stage:
    doc: Move a project to another stage.
    changes: true
    params: {project_id: int, stage: planned/knitting/finished}
    returns: |
      update(find(projects, id=project_id), stage=stage)
scripts:
  - |
    kind: compose
    pick l: lengths
    offer: get_yarn
    user: My pattern says {{l.inches}} inches. What's that in cm, and how big is that in everyday terms? || Convert {{l.inches}} inches to centimetres and compare it to something familiar.
    think: I need the centimetres and then a comparison, and I have the inches.
    call: inches_to_cm(inches=l.inches)
    think: I have the centimetres and can write the comparison myself, so I can answer.
    say: {{l.inches}} inches is {{r1}} cm. {{l.like}}
  - |
    kind: compose
    pick l: lengths
    user: Turn {{l.inches}} inches into cm, then explain it so my five-year-old gets it. || How many cm is {{l.inches}} inches? Put it in a child's words too.
    think: I need the centimetres and then an explanation, and I have the inches.
    call: inches_to_cm(inches=l.inches)
    think: I have the centimetres and can write the explanation myself, so I can answer.
    say: {{l.inches}} inches is {{r1}} cm. For a child: "Inches and centimetres are two ways to count the same length, and this one is about {{l.child}}."
  - |
    kind: compose
    pick y: yarns
    offer: add_project
    user: What is the {{y.name}} yarn made of? Suggest something to knit with it and say why. || Check the fibre of {{y.name}}, then recommend a project with a reason.
    think: I need the fibre and then a recommendation, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: I have the fibre and can write the recommendation myself, so I can answer.
    say: {{y.name}} is {{r1.fibre}}. {{y.use}}
  - |
    kind: compose
    pick y: yarns
    user: Look up {{y.name}}'s fibre and give me exactly two bullets on washing it. || What fibre is the yarn {{y.name}}? Then washing tips, 2 bullets, no more.
    think: I need the fibre and then two tips, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: I have the fibre and can write the tips myself, so I can answer.
    say: {{y.name}} is {{r1.fibre}}.\n- {{y.wash1}}\n- {{y.wash2}}
  - |
    kind: compose
    pick y: yarns
    offer: inches_to_cm
    user: How many metres are on a ball of {{y.name}}? Finish with a one-line rhyme about the yarn. || Length of a ball of {{y.name}}, then a little rhyme, one line.
    think: I need the length and then a rhyme, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: I have the length and can write the rhyme myself, so I can answer.
    say: A ball of {{y.name}} has {{r1.metres}} metres.\n{{y.rhyme}}
  - |
    kind: stateful
    pick a, b, c: ['Bed socks', 'Bobble hat', 'Dog jumper', 'Lace shawl', 'Mittens']
    user: Add the projects {{a}}, {{b}} and {{c}}, and mark {{c}} finished. || New projects: "{{a}}", "{{b}}", "{{c}}". I cast off the third last night, so set it to finished.
    think: I need to add three projects and then finish one, and I have the titles {{a}}, {{b}} and {{c}}.
    call: add_project(title=a)
    call: add_project(title=b)
    call: add_project(title=c)
    think: I have the project {{r3.id}} but still need to mark it finished.
    call: set_stage(project_id=r3.id, stage='finished')
    think: That is done, so I can answer.
    say: I added {{a}} ({{r1.id}}), {{b}} ({{r2.id}}) and {{c}} ({{r3.id}}), and marked {{c}} as finished.
  - |
    kind: stateful
    pick a, b: ['Cable vest', 'Cot blanket', 'Leg warmers', 'Cushion cover']
    offer: get_yarn
    user: Create projects "{{a}}" and "{{b}}", then move "{{b}}" to knitting. || Add {{a}} and {{b}} to my projects. I have started the second, so put it at the knitting stage.
    think: I need to add two projects and then move one on, and I have the titles {{a}} and {{b}}.
    call: add_project(title=a)
    call: add_project(title=b)
    think: I have the project {{r2.id}} but still need to change its stage.
    call: set_stage(project_id=r2.id, stage='knitting')
    think: That is done, so I can answer.
    say: I added {{a}} as project {{r1.id}} and {{b}} as project {{r2.id}}, and moved {{b}} to knitting.
  - |
    kind: stateful
    pick a, b, c, d: ['Snood', 'Beret', 'Poncho', 'Egg cosy', 'Toy rabbit', 'Headband']
    user: Set up {{a}}, {{b}}, {{c}} and {{d}} as projects, then mark {{b}} as finished. || Four projects to add: {{a}}, {{b}}, {{c}}, {{d}}. Afterwards flag {{b}} finished.
    think: I need to add four projects and then finish one, and I have the titles {{a}}, {{b}}, {{c}} and {{d}}.
    call: add_project(title=a)
    call: add_project(title=b)
    call: add_project(title=c)
    call: add_project(title=d)
    think: I have the project {{r2.id}} but still need to mark it finished.
    call: set_stage(project_id=r2.id, stage='finished')
    think: That is done, so I can answer.
    say: I added {{a}} ({{r1.id}}), {{b}} ({{r2.id}}), {{c}} ({{r3.id}}) and {{d}} ({{r4.id}}), and {{b}} is now marked finished.
  - |
    kind: math
    pick a, b: yarns
    user: How many metres per ball do {{a.name}} and {{b.name}} have, which is longer, and by how much? || Compare a ball of {{a.name}} with one of {{b.name}}: both lengths, the longer, and the gap.
    think: I need both lengths to work out the difference, and I have the yarns {{a.name}} and {{b.name}}.
    call: get_yarn(name=a.name)
    call: get_yarn(name=b.name)
    think: The lengths are {{r1.metres}} and {{r2.metres}} metres, so I must take the shorter from the longer.
    calc: {{max(r1.metres, r2.metres)}} - {{min(r1.metres, r2.metres)}}
    think: That is the difference, so I can answer.
    say: {{a.name}} has {{r1.metres}} metres and {{b.name}} has {{r2.metres}}, so {{a.name if a.metres is gt(b.metres) else b.name}} is longer by {{r3}} metres.
  - |
    kind: math
    pick y: yarns
    let n: rand(4, 9)
    let d: choice(10, 20)
    user: If I buy {{n}} balls of {{y.name}} at {{d}}% off, how many metres is that and what do I pay? || {{n}} balls of {{y.name}} with a {{d}}% discount: total length and total cost?
    think: I need the metres and price to work out the total length and discounted cost, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: A ball is {{r1.metres}} metres and costs {{r1.price}}, so I must multiply each by {{n}} and take {{d}}% off the cost.
    calc: {{n}} * {{r1.metres}}
    calc: {{n}} * {{r1.price}} * (1 - {{d}} / 100)
    think: That is the length and the cost, so I can answer.
    say: That is {{r2}} metres of {{y.name}}, and it costs {{r3|round(2)}} after {{d}}% off.
  - |
    kind: math
    pick y: yarns
    offer: inches_to_cm
    user: a dozen balls of {{y.name}}, how many km of yarn is that lol
    think: I need the metres per ball to work out the kilometres, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: A ball is {{r1.metres}} metres and a dozen is 12, so I must multiply.
    calc: {{r1.metres}} * 12
    think: That is the length in metres, but I still need kilometres, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the length in kilometres, so I can answer.
    say: That is {{r3}} km.
  - |
    kind: math
    pick y: yarns[:3]
    user: Would I save much on six balls by using Playtime instead of {{y.name}}?
    think: I need both prices to work out the saving, and I have the yarns {{y.name}} and Playtime.
    call: get_yarn(name=y.name)
    call: get_yarn(name='Playtime')
    think: The prices are {{r1.price}} and {{r2.price}} a ball, so I must subtract and multiply by 6.
    calc: ({{r1.price}} - {{r2.price}}) * 6
    think: That is the saving, so I can answer.
    say: You would save {{round(r3, 2)}}.
  - |
    kind: math
    pick y: yarns
    offer: add_project
    user: got three {{y.name}}s in my stash, the shawl takes 340 m. how much is spare
    think: I need the metres per ball to work out what is spare, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: A ball is {{r1.metres}} metres, so I must multiply by 3 and take off the 340 used.
    calc: {{r1.metres}} * 3 - 340
    think: That is what is spare, so I can answer.
    say: You will have {{r2}} metres spare.
  - |
    kind: stateful
    pick p: projects
    pick y: yarns
    user: finally cast off project {{p.id}}! mark it done. what's {{y.name}} made of btw
    think: I need to finish the project and then find the fibre, and I have the project {{p.id}} and the yarn {{y.name}}.
    call: set_stage(project_id=p.id, stage='finished')
    think: That is done, but I still need the fibre.
    call: get_yarn(name=y.name)
    think: I have the fibre, so I can answer.
    say: {{r1.title}} is finished, and {{y.name}} is {{r2.fibre}}.
  - |
    kind: stateful
    pick y: yarns
    user: If {{y.name}} is under 10 a ball, project 44 can go to knitting.
    think: I need the price before I can start project 44, and I have the yarn {{y.name}}.
    call: get_yarn(name=y.name)
    think: The price is {{r1.price}}, which is under 10, so I must move project 44 to knitting.
    call: set_stage(project_id=44, stage='knitting')
    think: That is done, so I can answer.
    say: {{y.name}} costs {{r1.price}}, so project 44 is now at knitting.
  - |
    kind: mend
    pick y: yarns
    user: price of {{y.name}} DK?
    think: I need the price, and I have the yarn {{y.name}} DK.
    wrong: get_yarn(name=y.name ~ ' DK')
    think: {{y.name}} DK was not found that way, so it may be just {{y.name}}.
    call: get_yarn(name=y.name)
    think: I have the price, so I can answer.
    say: {{y.name}} costs {{r2.price}} a ball.
  - |
    kind: parallel
    pick a, b: yarns
    user: cheaper ball, {{a.name}} or {{b.name}}? and what fibre is that one
    think: I need the cheaper yarn and its fibre, and I have the yarns {{a.name}} and {{b.name}}.
    call: get_yarn(name=a.name)
    call: get_yarn(name=b.name)
    let w: r1 if r1.price == min(r1.price, r2.price) else r2
    think: I have the cheaper yarn and its fibre, so I can answer.
    say: {{w.name}} is cheaper at {{w.price}}, and it is {{w.fibre}}.
  - |
    kind: ask
    offer: set_stage, add_project
    user: finished another one, took me 38 days! mark it
    think: I need to mark a project finished, but I have no project number, so I must ask.
    say: What is the number of the project you finished?
