tables:
  pieces:
    - [tag, form, maker, glaze, wet_kg, dry_kg, stage]
    - [k41, teapot, Noor, Moon Milk, 1.75, 1.25, bisque]
    - [k58, vase, Teo, Oxblood, 3.5, 2.75, bisque]
    - [m12, platter, Yuki, Juniper, 2.75, 2.25, glazed]
    - [m77, planter, Bram, Old Penny, 5.5, 4.25, drying]
  glazes:
    - [name, kiln, finish, food_safe, jar_price, tester_price, jars]
    - [Moon Milk, Bertha, satin, true, 18.5, 4.25, 7]
    - [Oxblood, Dragon, glossy, true, 26.5, 6.75, 3]
    - [Juniper, Little Fern, matte, false, 15.5, 3.5, 9]
    - [Old Penny, Vesta, metallic, false, 31.5, 7.25, 2]
  kilns:
    - [name, fuel, peak_c, firing_hours, cooling_hours, fee_per_kg, next_firing]
    - [Bertha, electric, 1220, 9.5, 18, 6.4, Tuesday]
    - [Dragon, gas, 1290, 12.5, 30, 9.2, Saturday]
    - [Little Fern, electric, 1060, 7.5, 14, 4.8, Monday]
    - [Vesta, wood, 1310, 26.5, 48, 11.6, Friday]
  notes:
    - [glaze, text, gist, coats]
    - [Moon Milk, Lovely over dark clay. It pinholes if the pot is dusty. I use three coats., it suits dark clay but pinholes on dusty pots, three]
    - [Oxblood, The red is gorgeous. It runs a lot so keep the foot bare. Two coats are plenty., the red is gorgeous but it runs a lot, two]
    - [Juniper, It shows carving well. It settles fast in the jar. Mine needed four coats., it shows carving well but settles fast, four]
    - [Old Penny, It looks like real copper. Every fingerprint shows. Stick to two coats., it looks like copper but shows fingerprints, two]
tools:
  piece:
    params: {tag: str}
    returns: find(pieces, tag=tag)
  glaze:
    doc: glaze info
    params: {name: str}
    returns: find(glazes, name=name)
  kiln:
    doc: kiln info (temps, hours, fee, next firing)
    params: {name: str}
    returns: find(kilns, name=name)
  shelf:
    doc: tags on the shelf, by maker and/or stage
    params: {maker?: str, stage?: drying/bisque/glazed}
    returns: only(where(pieces, maker=maker, stage=stage), 'tag', 'form')
  mark:
    doc: set a piece's stage
    changes: true
    params: {tag: str, stage: drying/bisque/glazed}
    returns: only(update(find(pieces, tag=tag), stage=stage), 'tag', 'stage')
  restock:
    doc: add jars of a glaze
    changes: true
    params: {glaze: str, jars: int}
    returns: |
      glaze ~ ' now at ' ~ update(find(glazes, name=glaze), jars=find(glazes, name=glaze).jars + jars).jars ~ ' jars'
  tips:
    doc: what members wrote about a glaze
    params: {glaze: str}
    returns: find(notes, glaze=glaze).text
scripts:
  - |
    kind: chain
    pick p: pieces
    offer: kiln, tips
    user: is the glaze on {{p.tag}} food safe || hey can u eat off the glaze on piece {{p.tag}}
    think: I need the glaze's food safety, and I have the piece {{p.tag}}.
    call: piece(tag=p.tag)
    think: I have the glaze {{r1.glaze}} but still need its food safety.
    call: glaze(name=r1.glaze)
    think: I have the food safety, so I can answer.
    say: {{'Yes' if r2.food_safe else 'No'}}, {{p.tag}} has {{r1.glaze}}, which is {{'' if r2.food_safe else 'not '}}food safe.
  - |
    kind: chain
    pick p: pieces
    offer: mark
    user: when does the kiln for {{p.tag}} fire next || piece {{p.tag}}, what day's its kiln going on
    think: I need the kiln's next firing, and I have the piece {{p.tag}}.
    call: piece(tag=p.tag)
    think: I have the glaze {{r1.glaze}} but still need its kiln's next firing.
    call: glaze(name=r1.glaze)
    think: I have the kiln {{r2.kiln}} but still need its next firing.
    call: kiln(name=r2.kiln)
    think: I have the day, so I can answer.
    say: Its kiln, {{r3.name}}, next fires on {{r3.next_firing}}.
  - |
    kind: chain
    pick g: glazes
    offer: piece
    user: how hot does the kiln for {{g.name}} get || using {{g.name}} today, whats the peak temp of its kiln
    think: I need the kiln's peak heat, and I have the glaze {{g.name}}.
    call: glaze(name=g.name)
    think: I have the kiln {{r1.kiln}} but still need its peak heat.
    call: kiln(name=r1.kiln)
    think: I have the peak heat, so I can answer.
    say: {{g.name}} goes in {{r1.kiln}}, which peaks at {{r2.peak_c}} °C.
  - |
    kind: chain
    pick p: pieces
    offer: tips
    user: what finish is the glaze on {{p.maker}}'s {{p.form}} || {{p.maker}} made a {{p.form}}, what finish will it come out
    think: I need the finish of {{p.maker}}'s {{p.form}}, but I have no tag, so I must search.
    call: shelf(maker=p.maker)
    think: I have the piece {{r1[0].tag}} but still need its glaze's finish.
    call: piece(tag=r1[0].tag)
    think: I have the glaze {{r2.glaze}} but still need its finish.
    call: glaze(name=r2.glaze)
    think: I have the finish, so I can answer.
    say: The {{p.form}} has {{r3.name}}, with a {{r3.finish}} finish.
  - |
    kind: chain
    pick p: pieces|rejectattr('stage', 'eq', 'bisque')|list
    offer: glaze, mark
    user: if {{p.tag}} is at bisque tell me how many jars of its glaze we have || is {{p.tag}} at bisque? if so check stock of its glaze
    think: I need the stage and perhaps the glaze's stock, and I have the piece {{p.tag}}.
    call: piece(tag=p.tag)
    think: It is not at bisque, so I can answer.
    say: {{p.tag}} is {{r1.stage}}, not at bisque, so I didn't check the stock.
  - |
    kind: math
    pick p: pieces
    offer: glaze
    user: how much weight does {{p.tag}} lose drying || how many kg of water come out of {{p.tag}} from wet to dry
    think: I need the wet and dry weights to work out the weight lost, and I have the piece {{p.tag}}.
    call: piece(tag=p.tag)
    think: The weights are {{r1.wet_kg}} kg wet and {{r1.dry_kg}} kg dry, so I must subtract.
    calc: {{r1.wet_kg}} - {{r1.dry_kg}}
    think: That is the difference, so I can answer.
    say: It loses {{r2}} kg in drying.
  - |
    kind: math
    pick g: glazes
    let n: choice(2.5, 3, 4.5, 6)
    offer: restock
    user: what would it cost to fire {{n}} kg of pots glazed in {{g.name}} || got {{n}}kg of mugs dipped in {{g.name}}, firing fee?
    think: I need the kiln's fee to work out the firing cost, and I have the glaze {{g.name}}.
    call: glaze(name=g.name)
    think: I have the kiln {{r1.kiln}} but still need its fee.
    call: kiln(name=r1.kiln)
    think: The fee is {{r2.fee_per_kg}} a kg, so I must multiply by the {{n}} kg.
    calc: {{n}} * {{r2.fee_per_kg}}
    think: That is the total, so I can answer.
    say: Firing {{n}} kg in {{r1.kiln}} would cost {{r3}}.
  - |
    kind: math
    pick a, b: glazes
    let n: rand(2, 3)
    let m: rand(4, 6)
    offer: restock
    user: price for {{n}} jars of {{a.name}} + {{m}} testers of {{b.name}} || how much would {{n}} jars of {{a.name}} and {{m}} {{b.name}} testers be
    think: I need the jar and tester prices to work out the total price, and I have the glazes {{a.name}} and {{b.name}}.
    call: glaze(name=a.name)
    call: glaze(name=b.name)
    think: A jar is {{r1.jar_price}} and a tester {{r2.tester_price}}, so I must multiply by {{n}} jars and {{m}} testers and add.
    calc: {{n}} * {{r1.jar_price}} + {{m}} * {{r2.tester_price}}
    think: That is the total, so I can answer.
    say: That would be {{r3}} in all.
  - |
    kind: math
    pick g: glazes
    let n: rand(2, 6)
    let p: choice(10, 20, 30)
    offer: restock
    user: {{n}} jars of {{g.name}} w my {{p}}% discount, how much || students get {{p}}% off right? so what are {{n}} jars of {{g.name}}
    think: I need the jar price to work out the discounted price, and I have the glaze {{g.name}}.
    call: glaze(name=g.name)
    think: The jar price is {{r1.jar_price}}, so I must multiply by {{n}} jars and take off {{p}}%.
    calc: {{n}} * {{r1.jar_price}} * (1 - {{p}} / 100)
    think: That is the total, so I can answer.
    say: With {{p}}% off, {{n}} jars cost {{r2}}.
  - |
    kind: stateful
    pick p: where(pieces, stage='bisque')
    user: mark {{p.tag}} glazed then list all the glazed stuff || set {{p.tag}} to glazed n tell me whats glazed after that
    think: I need to mark the piece and then list the glazed ones, and I have the piece {{p.tag}}.
    call: mark(tag=p.tag, stage='glazed')
    think: That is done, but I still need the glazed pieces.
    call: shelf(stage='glazed')
    think: I have the pieces, so I can answer.
    say: I marked {{p.tag}}, so the glazed pieces are {{listed(r2|map(attribute='tag')|list)}}.
  - |
    kind: stateful
    pick p: pieces
    let n: rand(2, 6)
    offer: glaze
    user: add {{n}} jars of whatever glaze is on {{p.tag}} || restock the glaze {{p.tag}} uses, {{n}} jars
    think: I need the glaze before I can restock it, and I have the piece {{p.tag}}.
    call: piece(tag=p.tag)
    think: The glaze is {{r1.glaze}}, so I must add {{n}} jars of it.
    call: restock(glaze=r1.glaze, jars=n)
    think: That is done, so I can answer.
    say: I added {{n}} jars of {{r1.glaze}}, making {{r2.split()[-2]}}.
  - |
    kind: stateful
    pick g: glazes
    let n: rand(2, 8)
    offer: glaze
    user: add {{n}} jars of {{g.name}}, how many does that make || {{n}} jars of {{g.name}} just came, log em and gimme the new count
    think: I need to restock and give the count, and I have the glaze {{g.name}} and the number {{n}}.
    call: restock(glaze=g.name, jars=n)
    think: That is done, so I can answer.
    say: There are now {{r1.split()[-2]}} jars of {{g.name}}.
  - |
    kind: ask
    pick g: glazes
    offer: restock, glaze
    user: more {{g.name}} just came, log it || add the new jars of {{g.name}} pls
    think: I need to restock, and I have the glaze {{g.name}} but no number, so I must ask.
    say: How many jars of {{g.name}} should I add?
  - |
    kind: ask
    offer: mark, piece
    user: mark my piece glazed || done dipping! set mine to glazed
    think: I need to mark the piece, and I have the stage but no tag, so I must ask.
    say: What is the tag on your piece?
  - |
    kind: mend
    pick k: kilns
    user: how long does {{k.name}} take to cool || cooling time for {{k.name}}?
    think: I need the cooling time, and I have the name {{k.name}}.
    wrong: glaze(name=k.name)
    think: {{k.name}} was not found that way, so it may be a kiln.
    call: kiln(name=k.name)
    think: I have the cooling time, so I can answer.
    say: {{k.name}} takes {{r2.cooling_hours}} hours to cool.
  - |
    kind: not_found
    let n: choice('k49', 'm21', 'p63')
    offer: glaze
    user: whos the maker of {{n}} || found a pot tagged {{n}}, whose is it
    think: I need the maker, and I have the piece {{n}}.
    call: piece(tag=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a piece tagged {{n}}.
  - |
    kind: text
    pick t: notes
    offer: restock, glaze
    user: what do ppl say about {{t.glaze}} || tldr of the member tips on {{t.glaze}}
    think: I need the gist of the tips, and I have the glaze {{t.glaze}}.
    call: tips(glaze=t.glaze)
    think: I have the tips, so I can answer.
    say: Members say {{t.gist}}.
  - |
    kind: text
    pick t: notes
    offer: mark, glaze
    user: how many coats of {{t.glaze}} do members use || do the tips say how many coats for {{t.glaze}}
    think: I need the coats that members use, and I have the glaze {{t.glaze}}.
    call: tips(glaze=t.glaze)
    think: I have the tips, so I can answer.
    say: The tips suggest {{t.coats}} coats of {{t.glaze}}.
  - |
    kind: parallel
    pick a, b: ['drying', 'bisque', 'glazed']
    offer: piece
    user: whats at the {{a}} stage and whats at {{b}} || list the {{a}} pieces, and the {{b}} ones
    think: I need the pieces at both stages, and I have the stages {{a}} and {{b}}.
    call: shelf(stage=a)
    call: shelf(stage=b)
    think: I have both lists, so I can answer.
    say: The {{a}} shelf has {{listed(r1|map(attribute='tag')|list)}}, and the {{b}} shelf has {{listed(r2|map(attribute='tag')|list)}}.
  - |
    kind: no_tool
    offer: kiln, glaze
    user: what does bisque even mean in pottery || newbie q, whats a bisque firing
    think: I need the meaning of bisque, which takes no tool.
    say: Bisque is the first firing, which hardens clay but leaves it porous enough to take glaze.
  - |
    kind: math
    pick k: kilns
    let g: choice(250,500,750)
    offer: glaze
    user: half a dozen mugs, {{g}}g each, going in the {{k.name}} kiln. damage?
    think: I need the fee to work out the cost, and I have the kiln {{k.name}}.
    call: kiln(name=k.name)
    think: The mugs are 6 of {{g}} g and the fee is by the kg, so I must multiply and divide by 1000.
    calc: 6 * {{g}} / 1000
    think: That is the weight in kg, but I still need the cost, so I must multiply by {{r1.fee_per_kg}}.
    calc: {{r2}} * {{r1.fee_per_kg}}
    think: That is the cost, so I can answer.
    say: The firing costs {{r3|round(2)}}.
  - |
    kind: math
    pick t: notes
    offer: glaze
    user: each coat takes me 25 min. how many mins for {{t.glaze}} if i do as many coats as the members say
    think: I need the coats in the tips to work out the time, and I have the glaze {{t.glaze}}.
    call: tips(glaze=t.glaze)
    let n: dict(two=2,three=3,four=4)[t.coats]
    think: The tips say {{t.coats}} coats and each takes 25 minutes, so I must multiply.
    calc: {{n}} * 25
    think: That is the time, so I can answer.
    say: {{t.coats|capitalize}} coats take {{r2}} minutes.
  - |
    kind: stateful
    pick g: [glazes[1], glazes[3]]
    offer: kiln
    user: if {{g.name}} is under 5 jars add 4 more
    think: I need the stock before I can restock, and I have the glaze {{g.name}}.
    call: glaze(name=g.name)
    think: The stock is {{r1.jars}} jars, which is under 5, so I must add 4.
    call: restock(glaze=g.name, jars=4)
    think: That is done, so I can answer.
    say: {{g.name}} had {{r1.jars}} jars, so I added 4, making {{r2.split()[-2]}}.
  - |
    kind: chain
    pick g: glazes
    offer: tips
    user: {{g.name}} glaze - what does its kiln burn and when's it next on
    think: I need the kiln's fuel and next firing, and I have the glaze {{g.name}}.
    call: glaze(name=g.name)
    think: I have the kiln {{r1.kiln}} but still need its fuel and next firing.
    call: kiln(name=r1.kiln)
    think: I have the fuel and next firing, so I can answer.
    say: It goes in {{r2.name}}, the {{r2.fuel}} kiln, which next fires on {{r2.next_firing}}.
  - |
    kind: math
    pick k: kilns
    offer: glaze
    user: from lighting the {{k.name}} kiln to unloading it cold, how many days
    think: I need the firing and cooling hours to work out the days, and I have the kiln {{k.name}}.
    call: kiln(name=k.name)
    think: The times are {{r1.firing_hours}} and {{r1.cooling_hours}} hours and a day is 24, so I must add them and divide.
    calc: ({{r1.firing_hours}} + {{r1.cooling_hours}}) / 24
    think: That is the time in days, so I can answer.
    say: It takes about {{r2|round(1)}} days.
  - |
    kind: stateful
    offer: piece, kiln
    user: m77 survived its first firing so its bisque now, log it. whos is it again
    think: I need to mark the piece and then find its maker, and I have the piece m77 and the stage bisque.
    call: mark(tag='m77', stage='bisque')
    think: That is done, but I still need the maker.
    call: piece(tag='m77')
    think: I have the maker, so I can answer.
    say: m77 is marked bisque, and {{r2.maker}} made it.
  - |
    kind: mend
    pick p: pieces
    offer: glaze
    user: dry weight of the {{p.form}}?
    think: I need the dry weight, and I have the piece {{p.form}}.
    wrong: piece(tag=p.form)
    think: {{p.form}} was not found that way, so I must search.
    call: shelf()
    think: I have the piece {{p.tag}} but still need its dry weight.
    call: piece(tag=p.tag)
    think: I have the dry weight, so I can answer.
    say: The {{p.form}}, {{p.tag}}, weighs {{r3.dry_kg}} kg dry.
  - |
    kind: not_found
    pick g: glazes
    offer: restock
    user: tester prices for {{g.name}} and Sea Foam
    think: I need both tester prices, and I have the glazes {{g.name}} and Sea Foam.
    call: glaze(name=g.name)
    call: glaze(name='Sea Foam')
    think: Sea Foam was not found, but I have {{g.name}}'s price, so I can answer.
    say: A {{g.name}} tester is {{r1.tester_price}}, but I couldn't find Sea Foam.
