tables:
  holders:
    - [name, plot, phone, joined, owed, deposit]
    - [Hazel Brook, P14, 555-0112, 2011, 42.5, 25]
    - [Idris Vale, P27, 555-0163, 2019, 58.75, 30]
    - [Wanda Kowal, P33, 555-0187, 2004, 36.25, 15]
    - [Tunde Ojo, P08, 555-0139, 2022, 64.5, 35]
  plots:
    - [plot, field, area_m2, dug_m2, crop, has_shed]
    - [P14, Long Acre, 125, 82.5, leeks, true]
    - [P27, St Osyth, 250, 140.5, potatoes, false]
    - [P33, Gasworks, 90, 71.5, rhubarb, true]
    - [P08, Parsons Piece, 160, 48.5, runner beans, false]
  fields:
    - [field, warden, soil, rent_per_m2, water_fee, hens_allowed]
    - [Long Acre, Mrs Pargeter, heavy clay, 0.42, 12.5, true]
    - [St Osyth, Mr Dhillon, sandy loam, 0.36, 9.75, false]
    - [Gasworks, Ms Ferreira, chalk, 0.28, 14.25, true]
    - [Parsons Piece, Mr Lindqvist, silt, 0.55, 8.5, false]
  inspections:
    - [plot, text, gist, job]
    - [P14, The beds are in fine order. Brambles are crossing the path. The holder is to cut them back by Easter., the beds are fine but brambles cross the path, cut back the brambles]
    - [P27, A good crop is coming on. Old carpet has been left by the fence. The holder is to remove it., the crop is good but old carpet lies by the fence, remove the old carpet]
    - [P33, This is a very tidy plot. The water butt has no lid. The holder is to fit one before summer., the plot is tidy but the water butt has no lid, fit a lid to the water butt]
    - [P08, A fair start has been made. The number post has fallen over. The holder is to put it back up., a fair start has been made but the number post is down, put the number post back up]
tools:
  holder_record:
    doc: This function looks in the society's register for the member whose name you give it and returns everything written there about them.
    params: {full_name: str | First name and surname}
    returns: find(holders, name=full_name)
  plot_record:
    doc: This function takes the number of a plot and returns what the society knows about that plot.
    params: {plot_no: str | The letter P and two digits}
    returns: find(plots, plot=plot_no)
  field_record:
    doc: This function returns the warden, soil, charges and rules of one of the society's fields.
    params: {field_name: str}
    returns: find(fields, field=field_name)
  plots_growing:
    doc: This function goes through all the plots and returns the numbers of those with the given crop.
    params: {crop: str}
    returns: where(plots, crop=crop)|map(attribute='plot')|list
  record_payment:
    doc: This function writes a member's payment in the ledger and returns what is left to pay.
    changes: true
    params: {full_name: str, amount: float, paid_on?: date}
    returns: |
      only(update(find(holders, name=full_name), owed=find(holders, name=full_name).owed - amount), 'name', 'owed')
  change_crop:
    doc: This function changes the main crop that is registered for a plot.
    changes: true
    params: {plot_no: str, crop: str}
    returns: only(update(find(plots, plot=plot_no), crop=crop), 'plot', 'crop')
  inspection_remarks:
    doc: This function returns what the committee wrote when it last inspected a plot.
    params: {plot_no: str}
    returns: |
      {'plot': plot_no, 'remarks': find(inspections, plot=plot_no).text}
scripts:
  - |
    kind: chain
    pick h: holders
    offer: field_record, plots_growing
    user: How large is the plot that {{h.name}} rents, please? || Would you tell me the area of {{h.name}}'s plot?
    think: I need the area of the member's plot, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: I have the plot {{r1.plot}} but still need its area.
    call: plot_record(plot_no=r1.plot)
    think: I have the area, so I can answer.
    say: {{h.name}}'s plot, {{r1.plot}}, is {{r2.area_m2}} square metres.
  - |
    kind: chain
    pick h: holders
    offer: plots_growing
    user: Good morning. Who is warden of the field where {{h.name}} gardens? || Which field warden looks after {{h.name}}?
    think: I need the field's warden, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: I have the plot {{r1.plot}} but still need its field's warden.
    call: plot_record(plot_no=r1.plot)
    think: I have the field {{r2.field}} but still need its warden.
    call: field_record(field_name=r2.field)
    think: I have the warden, so I can answer.
    say: {{r3.warden}} is the warden of {{r2.field}}, where {{h.name}} gardens.
  - |
    kind: chain
    pick p: plots
    offer: change_crop, holder_record
    user: Could I put hens on {{p.plot}}? || I wonder whether the field that {{p.plot}} is in permits hens.
    think: I need the rule on hens, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: I have the field {{r1.field}} but still need its rule on hens.
    call: field_record(field_name=r1.field)
    think: I have the rule, so I can answer.
    say: {{'Yes' if r2.hens_allowed else 'No'}}, {{p.plot}} is in {{r1.field}}, which {{'allows' if r2.hens_allowed else 'does not allow'}} hens.
  - |
    kind: chain
    pick p: plots
    offer: holder_record
    user: Somebody has splendid {{p.crop}}. What soil does their field have? || What is the soil in the field where the {{p.crop}} plot is?
    think: I need the soil under the {{p.crop}}, but I have no plot number, so I must search.
    call: plots_growing(crop=p.crop)
    think: I have the plot {{r1[0]}} but still need its field's soil.
    call: plot_record(plot_no=r1[0])
    think: I have the field {{r2.field}} but still need its soil.
    call: field_record(field_name=r2.field)
    think: I have the soil, so I can answer.
    say: The soil is {{r3.soil}}, on plot {{r2.plot}} in {{r2.field}}.
  - |
    kind: chain
    pick p: where(plots, has_shed=true)
    offer: holder_record
    user: If {{p.plot}} has a shed, kindly tell me its water fee. || Has {{p.plot}} a shed? If it has, what is the water fee in that field?
    think: I need the shed and perhaps the water fee, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: I have the field {{r1.field}} but still need its water fee, as there is a shed.
    call: field_record(field_name=r1.field)
    think: I have the fee, so I can answer.
    say: {{p.plot}} has a shed, and the water fee in {{r1.field}} is {{r2.water_fee}}.
  - |
    kind: math
    pick p: plots
    offer: record_payment
    user: What does the rent on {{p.plot}} come to, without water? || Please work out the ground rent alone for plot {{p.plot}}.
    think: I need the area and rate to work out the rent, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: I have the field {{r1.field}} but still need its rate.
    call: field_record(field_name=r1.field)
    think: The area is {{r1.area_m2}} m2 and the rate is {{r2.rent_per_m2}} per m2, so I must multiply.
    calc: {{r1.area_m2}} * {{r2.rent_per_m2}}
    think: That is the rent, so I can answer.
    say: The rent on {{p.plot}} is {{r3}}.
  - |
    kind: math
    pick p: plots
    offer: field_record
    user: How much of {{p.plot}} is still to be dug? || I mean to dig the whole of {{p.plot}}. How many square metres remain?
    think: I need the whole and dug areas to work out the undug area, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: The area is {{r1.area_m2}} m2 and {{r1.dug_m2}} m2 are dug, so I must subtract.
    calc: {{r1.area_m2}} - {{r1.dug_m2}}
    think: That is the undug area, so I can answer.
    say: {{r2}} square metres of {{p.plot}} are still to be dug.
  - |
    kind: math
    pick a, b: fields
    let n: choice(50, 100, 150)
    let m: choice(75, 200)
    offer: plot_record
    user: What would be the rent on {{n}} square metres in {{a.field}} and {{m}} in {{b.field}}? || The school wants {{n}} m2 of {{a.field}} and {{m}} m2 of {{b.field}}. What rent altogether?
    think: I need both rates to work out the total rent, and I have the fields {{a.field}} and {{b.field}}.
    call: field_record(field_name=a.field)
    call: field_record(field_name=b.field)
    think: The rates are {{r1.rent_per_m2}} and {{r2.rent_per_m2}} per m2, so I must multiply by {{n}} and {{m}} m2 and add.
    calc: {{n}} * {{r1.rent_per_m2}} + {{m}} * {{r2.rent_per_m2}}
    think: That is the total rent, so I can answer.
    say: The rent would be {{r3}} altogether.
  - |
    kind: math
    pick h: holders
    let p: choice(20, 40, 60)
    offer: record_payment
    user: What would {{h.name}} owe if we waived {{p}}% of it? || Supposing we let {{h.name}} off {{p}} per cent of the arrears, what would be left?
    think: I need the debt to work out the reduced debt, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: The debt is {{r1.owed}}, so I must take off {{p}}%.
    calc: {{r1.owed}} * (1 - {{p}} / 100)
    think: That is the reduced debt, so I can answer.
    say: {{h.name}} would owe {{r2}}.
  - |
    kind: stateful
    pick a, b: plots
    user: Please put {{a.plot}} down for {{b.crop}}. || Kindly change the crop on {{a.plot}} to {{b.crop}}.
    think: I need to change the crop, and I have the plot {{a.plot}} and the crop {{b.crop}}.
    call: change_crop(plot_no=a.plot, crop=b.crop)
    think: That is done, so I can answer.
    say: {{a.plot}} is now down for {{r1.crop}}.
    user: Thank you. Which plots grow that now? || And which plots have {{b.crop}} now?
    think: I need the plots growing it, and I have the crop {{b.crop}}.
    call: plots_growing(crop=b.crop)
    think: I have the plots, so I can answer.
    say: {{listed(r2)}} grow {{b.crop}}.
  - |
    kind: stateful
    pick h: holders
    offer: plot_record
    user: {{h.name}} has just paid off everything owing. Please record it. || Record a payment from {{h.name}} for the full sum outstanding.
    think: I need the debt before I can record the payment, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: The debt is {{r1.owed}}, so I must record that as the payment.
    call: record_payment(full_name=h.name, amount=r1.owed)
    think: That is done, so I can answer.
    say: I recorded {{r1.owed}} from {{h.name}}, who now owes nothing.
  - |
    kind: stateful
    pick h: holders
    let n: choice(10, 12.5, 20, 30)
    offer: holder_record
    user: {{h.name}} has paid {{n}}. Please enter it and tell me what remains. || Enter {{n}} from {{h.name}}. What is then owing?
    think: I need to record the payment and give the balance, and I have the member {{h.name}} and the amount {{n}}.
    call: record_payment(full_name=h.name, amount=n)
    think: That is done, so I can answer.
    say: The payment is recorded, and {{h.name}} still owes {{r1.owed}}.
  - |
    kind: ask
    pick h: holders
    offer: record_payment, holder_record
    user: {{h.name}} paid a little on account today. Please enter it. || Kindly record a part payment from {{h.name}}.
    think: I need to record the payment, and I have the member {{h.name}} but no amount, so I must ask.
    say: How much did {{h.name}} pay?
  - |
    kind: ask
    pick p: plots
    offer: change_crop, plots_growing
    user: Please change the crop on my plot to {{p.crop}}. || Would you put my plot down for {{p.crop}} this year?
    think: I need to change the crop, and I have the new crop but no plot number, so I must ask.
    say: What is your plot number?
  - |
    kind: mend
    pick h: holders
    user: What deposit do we hold for {{h.name}}? || The deposit for {{h.name}}, please.
    think: I need the deposit, and I have the name {{h.name}}.
    wrong: field_record(field_name=h.name)
    think: {{h.name}} was not found that way, so it may be a member.
    call: holder_record(full_name=h.name)
    think: I have the deposit, so I can answer.
    say: The deposit for {{h.name}} is {{r2.deposit}}.
  - |
    kind: not_found
    let n: choice('Hazel Marsh', 'Cyril Banks', 'Wanda Price')
    offer: plot_record
    user: What is growing on {{n}}'s plot? || Is there a shed on the plot rented by {{n}}?
    think: I need details of the member's plot, and I have the member {{n}}.
    call: holder_record(full_name=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find {{n}} in the register.
  - |
    kind: text
    pick i: inspections
    offer: change_crop, plot_record
    user: How did {{i.plot}} fare at inspection? || Please summarise the committee's remarks on {{i.plot}}.
    think: I need the gist of the inspection, and I have the plot {{i.plot}}.
    call: inspection_remarks(plot_no=i.plot)
    think: I have the remarks, so I can answer.
    say: The committee found that {{i.gist}}.
  - |
    kind: text
    pick h: holders
    offer: record_payment
    user: What was {{h.name}} told to do after the inspection? || Did the inspection leave {{h.name}} any job to do?
    think: I need the job from the inspection, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: I have the plot {{r1.plot}} but still need its inspection remarks.
    call: inspection_remarks(plot_no=r1.plot)
    think: I have the remarks, so I can answer.
    say: {{h.name}} was asked to {{find(inspections, plot=r1.plot).job}}.
  - |
    kind: parallel
    pick a, b: holders
    let d: rand(10, 27)
    let n: choice(15, 20, 25)
    offer: holder_record
    user: Please enter {{n}} from {{a.name}} on {{d}} March 2026, and the same from {{b.name}} on the second of April. || Record {{n}} each from {{a.name}} (March {{d}}, 2026) and {{b.name}} (April 2, 2026).
    think: I need to record both payments, and I have the members, amounts and dates.
    call: record_payment(full_name=a.name, amount=n, paid_on='2026-03-' ~ d)
    call: record_payment(full_name=b.name, amount=n, paid_on='2026-04-02')
    think: That is done, so I can answer.
    say: Both are recorded, leaving {{a.name}} owing {{r1.owed}} and {{b.name}} {{r2.owed}}.
  - |
    kind: no_tool
    offer: plots_growing, change_crop
    user: What is meant by crop rotation? || Would you explain what rotating crops on a plot means?
    think: I need the meaning of crop rotation, which takes no tool.
    say: It means growing different crops in a bed each year, so that pests do not build up and the soil recovers.
  - |
    kind: math
    pick a, b: fields
    let n: choice(80, 120, 140)
    offer: plot_record
    user: I'm torn between {{a.field}} and {{b.field}} for {{n}} square metres. How far apart are the rents, ignoring water?
    think: I need both rates to work out the gap in rent, and I have the fields {{a.field}} and {{b.field}}.
    call: field_record(field_name=a.field)
    call: field_record(field_name=b.field)
    think: The rates are {{r1.rent_per_m2}} and {{r2.rent_per_m2}} per m2, so I must subtract the smaller and multiply by {{n}} m2.
    calc: ({{max(r1.rent_per_m2, r2.rent_per_m2)}} - {{min(r1.rent_per_m2, r2.rent_per_m2)}}) * {{n}}
    think: That is the gap, so I can answer.
    say: The rents differ by {{r3|round(2)}}.
  - |
    kind: math
    pick p: plots
    let g: choice(60, 70, 120)
    offer: field_record
    user: bonemeal goes on at {{g}} g a square metre. how many kilos for just the dug part of {{p.plot}}
    think: I need the dug area to work out the kilos, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: The dug area is {{r1.dug_m2}} m2 and each takes {{g}} g, so I must multiply.
    calc: {{r1.dug_m2}} * {{g}}
    think: That is the weight in grams, but I still need kilos, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the weight in kilos, so I can answer.
    say: You need {{r3|round(2)}} kg of bonemeal.
  - |
    kind: math
    pick p: plots
    offer: record_payment, holder_record
    user: My sister and I go halves on {{p.plot}}, rent and water both. What's my bit?
    think: I need the area, rate and water fee to work out each share, and I have the plot {{p.plot}}.
    call: plot_record(plot_no=p.plot)
    think: I have the field {{r1.field}} but still need its rate and water fee.
    call: field_record(field_name=r1.field)
    think: The area is {{r1.area_m2}} m2 at {{r2.rent_per_m2}} and water is {{r2.water_fee}}, so I must multiply and add the water.
    calc: {{r1.area_m2}} * {{r2.rent_per_m2}} + {{r2.water_fee}}
    think: That is the whole bill, but I still need each share, so I must divide by the 2 people.
    calc: {{r3}} / 2
    think: That is each share, so I can answer.
    say: Your half is {{r4|round(2)}}.
  - |
    kind: stateful
    pick h: holders
    let n: choice(8, 14, 22)
    offer: plot_record
    user: {{h.name}} dropped {{n}} round last night, pop it in the book. what's their phone number?
    think: I need to record the payment and then get the phone number, and I have the member {{h.name}} and the amount {{n}}.
    call: record_payment(full_name=h.name, amount=n)
    think: That is done, but I still need the phone number.
    call: holder_record(full_name=h.name)
    think: I have the number, so I can answer.
    say: I recorded {{n}} from {{h.name}}, whose number is {{r2.phone}}.
  - |
    kind: stateful
    pick a, b: plots
    offer: plots_growing
    user: {{a.plot}} is switching to whatever {{b.plot}} grows, please update it
    think: I need {{b.plot}}'s crop before I can change {{a.plot}}'s, and I have the plot {{b.plot}}.
    call: plot_record(plot_no=b.plot)
    think: The crop is {{r1.crop}}, so I must set that for {{a.plot}}.
    call: change_crop(plot_no=a.plot, crop=r1.crop)
    think: That is done, so I can answer.
    say: {{a.plot}} is now down for {{r2.crop}}.
  - |
    kind: mend
    pick p: plots
    offer: field_record
    user: how big is the {{p.crop}} plot
    think: I need the area, and I have the plot {{p.crop}}.
    wrong: plot_record(plot_no=p.crop)
    think: {{p.crop}} was not found that way, so I must search.
    call: plots_growing(crop=p.crop)
    think: I have the plot {{r2[0]}} but still need its area.
    call: plot_record(plot_no=r2[0])
    think: I have the area, so I can answer.
    say: The {{p.crop}} plot, {{r3.plot}}, is {{r3.area_m2}} square metres.
  - |
    kind: chain
    pick h: holders
    offer: field_record
    user: What year did {{h.name}} join, and what are they growing?
    think: I need the year joined and the crop, and I have the member {{h.name}}.
    call: holder_record(full_name=h.name)
    think: I have the year and the plot {{r1.plot}} but still need its crop.
    call: plot_record(plot_no=r1.plot)
    think: I have the year and the crop, so I can answer.
    say: {{h.name}} joined in {{r1.joined}} and grows {{r2.crop}} on {{r1.plot}}.
  - |
    kind: ask
    pick h: holders
    offer: record_payment, holder_record
    user: {{h.name}} made another payment at the {{rand(2, 5)}} o'clock meeting, enter it please
    think: I need to record the payment, and I have the member {{h.name}} but no amount, so I must ask.
    say: How much did {{h.name}} pay?
