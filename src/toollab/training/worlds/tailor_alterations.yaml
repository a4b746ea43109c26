tables:
  fabrics:
    - [name, price_per_metre, grams_per_m2, meaning, verdict, rhyme]
    - [linen, 18.5, 150, That is about as light as a summer shirt., 'Yes, I would choose it for hot days, because it lets air through and dries fast.', 'In linen so light, the summer feels right.']
    - [tweed, 42, 420, That is about as heavy as a warm blanket., 'I would avoid it for hot days, because thick wool traps heat.', A jacket of tweed is all that you need.]
    - [velvet, 27.6, 330, That is about as weighty as a good curtain., 'I would avoid it for hot days, because the dense pile holds warmth in.', 'In velvet at night, you shine in the light.']
    - [seersucker, 14.2, 115, That is about as thin as a bed sheet., 'Yes, it is ideal for hot days, because its puckers hold it off the skin.', Seersucker in June keeps you cool at noon.]
  notes:
    - [title, text]
    - [Hem tape, We have changed supplier for iron-on tape. The new rolls are in the bottom drawer. Use the old ones first.]
    - [Hem service, Trousers are shortened in three working days. We pin them on you. Offcuts are returned.]
    - [Zip replacement, A new one takes a week. We match the colour where we can. Leather is sent away.]
    - [Zip stock, The brass ones hang by the window. Nylon ones are sorted by length. Count the lot monthly.]
    - [Suit bags, Covers are sold at the till. They come in grey or navy. Hangers are free.]
    - [Suit fittings, These are held on Saturday mornings only. Allow half an hour. A friend is welcome.]
  asks:
    - [query, question, fact, bring, spanish]
    - [hem, how long a trouser hem takes, A trouser hem takes three working days., 'Bring the shoes you will wear with them, so the length is pinned right.', El dobladillo tarda tres días laborables.]
    - [zip, how long a new zip takes, A new zip takes a week., 'Bring the garment clean, with its pockets emptied.', Cambiar la cremallera tarda una semana.]
    - [suit, when suit fittings are held, Suit fittings are on Saturday mornings only., 'Bring the shirt, belt and shoes that you plan to wear with it.', Las pruebas de traje son solo los sábados por la mañana.]
  jobs:
    - [id, work, speed]
    - [806, Reline a coat, standard]
  gripes:
    - [text]
    - [The hem you sewed last week has already come down]
    - [My jacket came back with one sleeve longer than the other]
    - [The new zip on my skirt sticks halfway]
    - [These trousers are still far too tight at the waist]
tools:
  get_fabric:
    doc: Get a fabric.
    params: {name: str}
    returns: |
      only(find(fabrics, name=name), 'name', 'price_per_metre', 'grams_per_m2')
  search_workroom_notes:
    doc: Find entries in the tailor's notes that mention a word.
    params: {word: str}
    returns: |
      search(notes, word)
  open_job:
    doc: Open an alteration or repair job.
    changes: true
    params: {work: str}
    returns: |
      add(jobs, id=800 + 15 * len(jobs) + rand(0, 14), work=work, speed='standard')
  get_job:
    doc: Look up a job.
    params: {job_id: int}
    returns: find(jobs, id=job_id)
  set_job_speed:
    doc: Change how soon a job is done.
    changes: true
    params: {job_id: int, speed: standard/express}
    returns: |
      update(find(jobs, id=job_id), speed=speed)
scripts:
  - |
    kind: compose
    pick q: asks
    offer: open_job
    user: Find out {{q.question}}, then tell me what to bring. || Can you check {{q.question}}? And what would you take along?
    think: I need the tailor's note and then advice on it, and I have the topic {{q.query}}.
    call: search_workroom_notes(word=q.query)
    think: I have the tailor's note and can write the advice myself, so I can answer.
    say: {{q.fact}} {{q.bring}}
  - |
    kind: compose
    pick q: asks
    offer: get_fabric
    user: Look up {{q.question}} and translate the answer into Spanish. || A customer asks {{q.question}}. Give me the answer in English and Spanish.
    think: I need the tailor's note and then a translation, and I have the topic {{q.query}}.
    call: search_workroom_notes(word=q.query)
    think: I have the tailor's note and can write the translation myself, so I can answer.
    say: {{q.fact}} In Spanish: "{{q.spanish}}"
  - |
    kind: compose
    pick f: fabrics
    offer: search_workroom_notes
    user: How heavy is your {{f.name}}? Add a short note on what that number means. || What does the {{f.name}} weigh, and what's that like in real life?
    think: I need the weight and then a note on it, and I have the fabric {{f.name}}.
    call: get_fabric(name=f.name)
    think: I have the weight and can write the note myself, so I can answer.
    say: The {{f.name}} weighs {{r1.grams_per_m2}} grams per square metre. {{f.meaning}}
  - |
    kind: compose
    pick f: fabrics
    user: What's {{f.name}} a metre, and would you recommend it for a summer jacket? Why? || Price the {{f.name}}, then tell me if it's a good pick for the heat, with a reason.
    think: I need the price and then a recommendation, and I have the fabric {{f.name}}.
    call: get_fabric(name=f.name)
    think: I have the price and can write the recommendation myself, so I can answer.
    say: The {{f.name}} is {{r1.price_per_metre}} a metre. {{f.verdict}}
  - |
    kind: compose
    pick f: fabrics
    user: Get the price of {{f.name}} and write a one-line rhyme for the shop window. || {{f.name}} per metre? Then a rhyming slogan for it, one line.
    think: I need the price and then a rhyme, and I have the fabric {{f.name}}.
    call: get_fabric(name=f.name)
    think: I have the price and can write the rhyme myself, so I can answer.
    say: The {{f.name}} is {{r1.price_per_metre}} a metre. For a slogan: "{{f.rhyme}}"
  - |
    kind: stateful
    pick g: gripes
    offer: search_workroom_notes, set_job_speed
    user: {{g.text}}. Please book that in to be fixed. || {{g.text}}. Open a job for it and tell me the number.
    think: I need to open a repair job, and I have the problem.
    call: open_job(work=g.text)
    think: That is done, so I can answer.
    say: I opened a job to put that right, and its number is {{r1.id}}.
  - |
    kind: stateful
    pick a, b, c: ['shorten jeans', 'patch elbows', 'replace buttons', 'take in dress', 'mend pocket']
    user: Open jobs for "{{a}}", "{{b}}" and "{{c}}", and make "{{c}}" express. || Three jobs: {{a}}, {{b}}, {{c}}. I need the last one quickly, so switch it to express.
    think: I need to open three jobs and then speed one up, and I have the descriptions.
    call: open_job(work=a)
    call: open_job(work=b)
    call: open_job(work=c)
    think: I have the job {{r3.id}} but still need to make it express.
    call: set_job_speed(job_id=r3.id, speed='express')
    think: That is done, so I can answer.
    say: I opened "{{a}}" ({{r1.id}}), "{{b}}" ({{r2.id}}) and "{{c}}" ({{r3.id}}), and made "{{c}}" express.
  - |
    kind: stateful
    pick a, b: ['let out waistcoat', 'turn collar', 'darn jumper', 'narrow sleeves']
    user: Book in "{{a}}" and "{{b}}" as two jobs, then put the first on express. || New jobs: {{a}}, {{b}}. Upgrade "{{a}}" to express once they are in.
    think: I need to open two jobs and then speed one up, and I have the descriptions.
    call: open_job(work=a)
    call: open_job(work=b)
    think: I have the job {{r1.id}} but still need to make it express.
    call: set_job_speed(job_id=r1.id, speed='express')
    think: That is done, so I can answer.
    say: I opened job {{r1.id}}, "{{a}}", and job {{r2.id}}, "{{b}}", and switched {{r1.id}} to express.
  - |
    kind: math
    pick a, b: fabrics
    let n: rand(2, 6)
    user: Which costs less a metre, {{a.name}} or {{b.name}}, and what is {{n}} metres of each altogether? || Compare the prices of {{a.name}} and {{b.name}}, then total {{n}} metres of each.
    think: I need both prices to work out the cheaper fabric and the total, and I have the fabrics {{a.name}} and {{b.name}}.
    call: get_fabric(name=a.name)
    call: get_fabric(name=b.name)
    think: The prices are {{r1.price_per_metre}} and {{r2.price_per_metre}} a metre, so I must add them and multiply by the {{n}} metres.
    calc: {{n}} * ({{r1.price_per_metre}} + {{r2.price_per_metre}})
    think: That is the total, so I can answer.
    say: The {{a.name if a.price_per_metre is lt(b.price_per_metre) else b.name}} is cheaper, at {{min(a.price_per_metre, b.price_per_metre)}} a metre against {{max(a.price_per_metre, b.price_per_metre)}}, and {{n}} metres of each comes to {{r3|round(2)}}.
  - |
    kind: parallel
    pick a, b: fabrics
    user: What do the {{a.name}} and the {{b.name}} weigh, and which is heavier? || Weights of {{a.name}} and {{b.name}} please, and say which is the heavier cloth.
    think: I need both weights and the heavier, and I have the fabrics {{a.name}} and {{b.name}}.
    call: get_fabric(name=a.name)
    call: get_fabric(name=b.name)
    think: {{max(a.grams_per_m2, b.grams_per_m2)}} is more than {{min(a.grams_per_m2, b.grams_per_m2)}}, so I can answer.
    say: The {{a.name}} is {{r1.grams_per_m2}} grams per square metre and the {{b.name}} is {{r2.grams_per_m2}}, so the {{a.name if a.grams_per_m2 is gt(b.grams_per_m2) else b.name}} is heavier.
  - |
    kind: math
    pick f: fabrics
    let n: choice(60, 80, 140)
    user: only need {{n}} cm of the {{f.name}}. change from 100?
    think: I need the price to work out the change, and I have the fabric {{f.name}}.
    call: get_fabric(name=f.name)
    think: The price is {{r1.price_per_metre}} a metre and {{n}} cm is {{n/100}} m, so I must multiply.
    calc: {{r1.price_per_metre}} * {{n/100}}
    think: That is the cost, but I still need the change, so I must take it from 100.
    calc: 100 - {{r2}}
    think: That is the change, so I can answer.
    say: Your change is {{'%.2f'|format(r3)}}.
  - |
    kind: math
    pick f: fabrics
    let n: rand(3, 8)
    user: The courier wants kilos. What does a {{n}} m by 1.5 m piece of {{f.name}} weigh?
    think: I need the weight per square metre to work out the kilos, and I have the fabric {{f.name}}.
    call: get_fabric(name=f.name)
    think: The weight is {{r1.grams_per_m2}} g a square metre, so I must multiply by {{n}} and 1.5.
    calc: {{r1.grams_per_m2}} * {{n}} * 1.5
    think: That is the weight in grams, but I still need kilos, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the weight in kilos, so I can answer.
    say: It weighs {{r3|round(2)}} kg.
  - |
    kind: math
    let n: rand(2, 5)
    offer: open_job
    user: {{n}} groomsmen plus the groom need suit fittings back to back. going by your notes how many minutes is that
    think: I need a fitting's length to work out the minutes, and I have the topic fittings.
    call: search_workroom_notes(word='fittings')
    think: A fitting is half an hour, or 30 minutes, so I must multiply by the {{n+1}} people.
    calc: 30 * {{n+1}}
    think: That is the total, so I can answer.
    say: Allow {{r2}} minutes.
  - |
    kind: stateful
    pick f: fabrics
    user: wedding's been moved up so 806 is now a rush. also whats {{f.name}} going for
    think: I need to make the job express and then get a price, and I have the job 806 and the fabric {{f.name}}.
    call: set_job_speed(job_id=806, speed='express')
    think: That is done, but I still need the price.
    call: get_fabric(name=f.name)
    think: I have the price, so I can answer.
    say: Job 806 is now express, and {{f.name}} is {{r2.price_per_metre}} a metre.
  - |
    kind: stateful
    user: My brother wants the same work as job 806. Open him one of his own.
    think: I need the work before I can open a matching job, and I have the job 806.
    call: get_job(job_id=806)
    think: The work is "{{r1.work}}", so I must open a job for that.
    call: open_job(work=r1.work)
    think: That is done, so I can answer.
    say: I opened job {{r2.id}}, "{{r1.work}}".
  - |
    kind: mend
    user: do you do leather
    think: I need to know about leather work, and I have the fabric leather.
    wrong: get_fabric(name='leather')
    think: Leather was not found that way, so I must search.
    call: search_workroom_notes(word='leather')
    think: I have the note, so I can answer.
    say: The note on zip replacement says leather is sent away.
  - |
    kind: parallel
    pick f: fabrics
    offer: open_job
    user: how heavy is the {{f.name}}, and what colours do suit bags come in
    think: I need the weight and the bag colours, and I have the fabric {{f.name}} and the topic bags.
    call: get_fabric(name=f.name)
    call: search_workroom_notes(word='bags')
    think: I have the weight and the colours, so I can answer.
    say: The {{f.name}} is {{r1.grams_per_m2}} grams per square metre, and suit bags come in grey or navy.
  - |
    kind: ask
    let n: rand(2, 5)
    offer: set_job_speed, open_job
    user: i fly in {{n}} days, bump my other job to express
    think: I need to make a job express, but I have no job number, so I must ask.
    say: What is that job's number?
