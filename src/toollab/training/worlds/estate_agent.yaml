tables:
  homes:
    - [ref, address, area, bedrooms, bathrooms, sqm, asking, last_sold_for, agent, survey, defect]
    - [EA-11, 8 Foundry Lane, Old Docks, 2, 1, 68, 289000, 214000, Imogen Clarke, The structure is sound. The boiler is near the end of its life. Windows are new., the boiler is near the end of its life]
    - [EA-24, 41 Heath Rise, Northfield, 4, 2, 142, 535000, 398000, Rashid Al-Amin, A well kept house. There is damp in the cellar wall. The roof was redone recently., there is damp in the cellar wall]
    - [EA-37, 3 Capstan Wharf, Old Docks, 3, 2, 96, 412000, 365000, Paloma Reyes, Bright and dry. The balcony rail is corroded. Wiring meets the current rules., the balcony rail is corroded]
    - [EA-52, 19 Orchard Close, Saxby, 3, 1, 104, 348000, 251000, Imogen Clarke, Good insulation. Tree roots have cracked the drain. The garage is in fair order., tree roots have cracked the drain]
  areas:
    - [area, primary_school, flood_risk, yearly_tax]
    - [Old Docks, Quayside Primary, high, 1680]
    - [Northfield, St Brendan's, low, 2340]
    - [Saxby, Meadow Park School, medium, 1920]
  agents:
    - [name, mobile, office_line, day_off]
    - [Imogen Clarke, 555-0117, 555-0200, Wednesday]
    - [Rashid Al-Amin, 555-0153, 555-0201, Friday]
    - [Paloma Reyes, 555-0168, 555-0202, Monday]
tools:
  search_listings:
    doc: Homes for sale. Every filter is optional.
    params:
      area?: str
      min_bedrooms?: int
      max_price?: int | In pounds
    returns: only(where(homes, area=area)|selectattr('bedrooms', 'ge', min_bedrooms or 0)|selectattr('asking', 'le', max_price or 9999999)|list, 'ref', 'address')
  listing:
    doc: Particulars of one home, by reference or street address. Prices are in pounds.
    params: {home: str}
    returns: only(find(homes, ref=home) if home[:3]|upper == 'EA-' else find(homes, address=home), 'ref', 'address', 'area', 'bedrooms', 'bathrooms', 'sqm', 'asking', 'last_sold_for', 'agent')
  neighbourhood:
    doc: School, flood risk and local tax in an area.
    params: {area: str}
    returns: find(areas, area=area)
  agent_card:
    params: {name: str}
    returns: find(agents, name=name)
  survey_summary:
    doc: The surveyor's remarks.
    params: {ref: str}
    returns: only(find(homes, ref=ref), 'address', 'survey')
  submit_offer:
    doc: Put a formal offer to the seller.
    changes: true
    params:
      ref: str | Listing reference, such as EA-99
      amount: int
      cash_buyer: bool = false
    returns: |
      {'address': find(homes, ref=ref).address, 'amount': amount, 'status': 'sent to seller'}
scripts:
  - |
    kind: single
    pick q: [[3, 400], [2, 300], [4, 600], [3, 450]]
    user: anything with {{q[0]}}+ beds under {{q[1]}}k || We have 2 kids, need at least {{q[0]}} bedrooms and can't go over {{q[1]}} thousand. What's for sale?
    think: I need the matching homes, and I have the bedrooms and top price.
    call: search_listings(min_bedrooms=q[0], max_price=q[1] * 1000)
    think: I have the matches, so I can answer.
    say: I found {{listed(r1|map(attribute='address')|list)}}.
  - |
    kind: chain
    pick h: homes
    user: does {{h.address}} flood || What's the flood risk around {{h.address}}?
    think: I need the flood risk of the home's area, and I have the home {{h.address}}.
    call: listing(home=h.address)
    think: I have the area {{r1.area}} but still need its flood risk.
    call: neighbourhood(area=r1.area)
    think: I have the risk, so I can answer.
    say: {{h.address}} is in {{r1.area}}, where the flood risk is {{r2.flood_risk}}.
  - |
    kind: chain
    user: What are the homes in Old Docks going for? || asking prices of everything you have in Old Docks
    think: I need the prices of the homes in Old Docks, but I have no references, so I must search.
    call: search_listings(area='Old Docks')
    think: I have the homes {{r1[0].ref}} and {{r1[1].ref}} but still need their prices.
    call: listing(home=r1[0].ref)
    call: listing(home=r1[1].ref)
    think: I have both prices, so I can answer.
    say: {{r2.address}} is on at £{{r2.asking}} and {{r3.address}} at £{{r3.asking}}.
  - |
    kind: chain
    pick h: homes
    user: office number for the agent selling {{h.ref}} || Who handles {{h.ref}}, and what's their landline at the office?
    think: I need the agent's office number, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: I have the agent {{r1.agent}} but still need their office number.
    call: agent_card(name=r1.agent)
    think: I have the number, so I can answer.
    say: {{r2.name}} handles it, on {{r2.office_line}}.
  - |
    kind: chain
    pick h: homes
    let n: choice(5000, 8000, 12500)
    user: Offer {{n}} under asking on {{h.ref}}. || put in a bid on {{h.ref}}, asking price minus {{n}}
    think: I need the asking price before I can make the offer, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: The asking price is {{r1.asking}}, so I must take off {{n}}.
    calc: {{r1.asking}} - {{n}}
    think: That is the amount, but I still need to make the offer, so I must submit {{r2|int}}.
    call: submit_offer(ref=h.ref, amount=r2|int)
    think: That is done, so I can answer.
    say: Your offer of £{{r3.amount}} for {{r3.address}} has gone to the seller.
  - |
    kind: math
    pick h: homes
    user: price per square metre of {{h.address}}, nearest pound || What does {{h.address}} cost per m²? Whole pounds is fine.
    think: I need the price and floor area to work out the price per square metre, and I have the home {{h.address}}.
    call: listing(home=h.address)
    think: The price is {{r1.asking}} pounds and the floor area is {{r1.sqm}} square metres, so I must divide.
    calc: {{r1.asking}} / {{r1.sqm}}
    think: That is the price per square metre, so I can answer.
    say: {{h.address}} costs about £{{'%.0f'|format(r2)}} per square metre.
  - |
    kind: math
    pick a: areas
    user: local tax in {{a.area}} per month? || What would I pay each month in local tax if I lived in {{a.area}}?
    think: I need the yearly tax to work out the monthly tax, and I have the area {{a.area}}.
    call: neighbourhood(area=a.area)
    think: The tax is {{r1.yearly_tax}} a year and a year is 12 months, so I must divide.
    calc: {{r1.yearly_tax}} / 12
    think: That is the monthly tax, so I can answer.
    say: Local tax in {{a.area}} comes to £{{r2|int}} a month.
  - |
    kind: parallel
    pick a, b: homes
    user: which is roomier, {{a.address}} or {{b.address}} || Which has more floor space: {{a.address}} or {{b.address}}?
    think: I need the larger floor area, and I have the homes {{a.address}} and {{b.address}}.
    call: listing(home=a.address)
    call: listing(home=b.address)
    let w: [r1, r2]|sort(attribute='sqm')
    think: {{w[1].sqm}} is more than {{w[0].sqm}}, so I can answer.
    say: {{w[1].address}} is larger, at {{w[1].sqm}} m² against {{w[0].sqm}} m².
  - |
    kind: parallel
    pick a, b: areas
    user: primary schools for {{a.area}} and {{b.area}} || Which school would my 5-year-old attend in {{a.area}}? And in {{b.area}}?
    think: I need both primary schools, and I have the areas {{a.area}} and {{b.area}}.
    call: neighbourhood(area=a.area)
    call: neighbourhood(area=b.area)
    think: I have both schools, so I can answer.
    say: {{a.area}} has {{r1.primary_school}}, and {{b.area}} has {{r2.primary_school}}.
  - |
    kind: stateful
    pick h: homes
    let k: h.asking // 1000 - rand(3, 15)
    user: offer {{k}}k on {{h.ref}}, cash || Submit {{k}} thousand for {{h.ref}}. We're paying cash, no mortgage.
    think: I need to submit a cash offer, and I have the home {{h.ref}} and the amount {{k * 1000}}.
    call: submit_offer(ref=h.ref, amount=k * 1000, cash_buyer=true)
    think: That is done, so I can answer.
    say: Your cash offer of £{{r1.amount}} for {{r1.address}} has gone to the seller.
  - |
    kind: stateful
    pick h: homes
    offer: submit_offer
    user: I'm tempted to offer 400000 on {{h.ref}}. Would that be over asking? || if i bid 400000 for {{h.ref}} is that above the asking price? dont send it
    think: I need to know if that is over the asking price, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: 400000 is {{'more' if r1.asking < 400000 else 'less'}} than {{r1.asking}}, so I can answer.
    say: {{'Yes' if r1.asking < 400000 else 'No'}}, the asking price for {{r1.address}} is £{{r1.asking}}.
  - |
    kind: text
    pick h: homes
    offer: submit_offer
    user: what's wrong with {{h.ref}} per the survey || Did the surveyor find a problem at {{h.ref}}?
    think: I need the survey's findings, and I have the home {{h.ref}}.
    call: survey_summary(ref=h.ref)
    think: I have the survey, so I can answer.
    say: The surveyor found that {{h.defect}}.
  - |
    kind: ask
    pick h: homes
    offer: submit_offer
    user: I want to make an offer on {{h.ref}}. || we love {{h.ref}}, put a bid in
    think: I need to submit an offer, and I have the home {{h.ref}} but no amount, so I must ask.
    say: How much would you like to offer for {{h.ref}}?
  - |
    kind: no_fit
    pick h: homes
    offer: listing, submit_offer
    user: book me a viewing of {{h.address}} on saturday || Schedule a tour of {{h.address}} for tomorrow at 11.
    think: I need to book a viewing, but no tool fits.
    say: I can't book viewings, so you'd need to arrange that with the agent.
  - |
    kind: math
    pick h: homes
    user: we've saved 18k. how far short of a 10% deposit on {{h.ref}} are we
    think: I need the asking price to work out the shortfall, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: The asking price is {{r1.asking}}, so I must take 10% of it.
    calc: {{r1.asking}} * 10 / 100
    think: That is the deposit, but I still need the shortfall, so I must take off the 18000 saved.
    calc: {{r2}} - 18000
    think: That is the shortfall, so I can answer.
    say: You are £{{r3|int}} short.
  - |
    kind: math
    pick h: homes
    user: Nosy question: what do the owners of {{h.address}} make if they get full price?
    think: I need the asking and last sale prices to work out the gain, and I have the home {{h.address}}.
    call: listing(home=h.address)
    think: The asking price is {{r1.asking}} and it last sold for {{r1.last_sold_for}}, so I must subtract.
    calc: {{r1.asking}} - {{r1.last_sold_for}}
    think: That is the gain, so I can answer.
    say: They would make £{{r2}}.
  - |
    kind: math
    pick a: ['Saxby', 'Old Docks']
    user: monthly tax saving if i pick {{a}} over Northfield
    think: I need both yearly taxes to work out the monthly saving, and I have the areas {{a}} and Northfield.
    call: neighbourhood(area=a)
    call: neighbourhood(area='Northfield')
    think: The taxes are {{r1.yearly_tax}} and {{r2.yearly_tax}} a year, so I must subtract.
    calc: {{r2.yearly_tax}} - {{r1.yearly_tax}}
    think: That is the yearly saving, but I still need the monthly one, so I must divide by 12.
    calc: {{r3}} / 12
    think: That is the monthly saving, so I can answer.
    say: You save £{{r4|int}} a month.
  - |
    kind: stateful
    pick h: homes
    user: cheeky, but offer what they paid for {{h.ref}} last time
    think: I need the last sale price before I can make the offer, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: The last sale price is {{r1.last_sold_for}}, so I must offer that.
    call: submit_offer(ref=h.ref, amount=r1.last_sold_for)
    think: That is done, so I can answer.
    say: Your offer of £{{r2.amount}} for {{r2.address}} has gone to the seller.
  - |
    kind: stateful
    pick h: homes
    let n: h.asking - 9000
    user: Mortgage came through! Go in at {{n}} on {{h.ref}}. Who's the agent I chase?
    think: I need to submit an offer and then find the agent, and I have the home {{h.ref}} and the amount {{n}}.
    call: submit_offer(ref=h.ref, amount=n)
    think: That is done, but I still need the agent.
    call: listing(home=h.ref)
    think: I have the agent, so I can answer.
    say: Your offer of £{{n}} is sent, and the agent is {{r2.agent}}.
  - |
    kind: mend
    pick h: homes
    user: survey problems at {{h.address}}?
    think: I need the survey's findings, and I have the home {{h.address}}.
    wrong: survey_summary(ref=h.address)
    think: {{h.address}} was not found that way, so it may be an address.
    call: listing(home=h.address)
    think: I have the reference {{h.ref}} but still need its survey.
    call: survey_summary(ref=h.ref)
    think: I have the findings, so I can answer.
    say: The surveyor found that {{h.defect}}.
  - |
    kind: chain
    pick h: homes
    user: bathrooms at {{h.ref}}? and which day can't I reach its agent
    think: I need the bathrooms and the agent's day off, and I have the home {{h.ref}}.
    call: listing(home=h.ref)
    think: I have the agent {{r1.agent}} but still need their day off.
    call: agent_card(name=r1.agent)
    think: I have the bathrooms and the day off, so I can answer.
    say: It has {{r1.bathrooms}} bathroom{{'s' if r1.bathrooms > 1 else ''}}, and {{r1.agent}} is off on {{r2.day_off}}.
  - |
    kind: no_tool
    offer: submit_offer, listing
    user: what does it mean when an offer gets gazumped
    think: I need the meaning of gazumped, which takes no tool.
    say: The seller accepts your offer and then drops it for a higher one.
