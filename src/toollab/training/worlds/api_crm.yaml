tools:
  crm.contacts.create:
    doc: Adds a new person to the CRM. Only pass fields that are known, since blank values overwrite enrichment data.
    changes: true
    params:
      name: str | Written as 'Last, First'
      company?: str
      email?: str
      phone?: str | E.164, a plus sign and digits only
      source?: referral/event/website/cold_call
    returns: "{'contact_id': rand(1000, 9999)}"
  crm.deals.update:
    doc: Patches an existing opportunity. Fields left out keep their present value.
    changes: true
    params:
      deal_id: str
      changes: {type: object, properties: {stage: {type: string, enum: [qualified, proposal, negotiation, closed_won, closed_lost]}, amount: {type: number}, probability: {type: number, description: From 0 to 1}}}
      notify_owner: bool = false
    returns: "{'updated': deal_id}"
  QueryPipeline:
    doc: Lists open opportunities for reporting and forecasting.
    params:
      quarter: str | Expected close quarter, formatted like 2024-Q1
      territory?: EMEA/APAC/LATAM/NA
      min_amount?: int
      sort: newest/largest = newest
    returns: "{'deals': rand(2, 40)}"
  log_activity:
    doc: Records an interaction that has already taken place on a contact's timeline. It does not contact anyone.
    changes: true
    params:
      contact_id: int
      type: CALL/EMAIL/MEETING/DEMO
      minutes?: int
    returns: "{'logged': true}"
scripts:
  - |
    kind: single
    user: Met her at the Rotterdam trade fair, booth 41, please add:\nSanne de Wit\nHead of Procurement, Veldkamp BV\nsanne@veldkamp.example\n+31 (20) 555-0143
    think: I need to add the contact, and I have the name.
    call: crm_contacts_create(name='de Wit, Sanne', company='Veldkamp BV', email='sanne@veldkamp.example', phone='+31205550143', source='event')
  - |
    kind: single
    let d: 'D-' ~ rand(1000, 9999)
    user: Good call on {{d}}. We had it at 90k but they've added a second site, so 135k now, and I'd put it at 70% likely. Update that and let the owner know.
    think: I need to update the deal, and I have the deal {{d}} and the changes.
    call: crm_deals_update(deal_id=d, changes={'amount': 135000, 'probability': 0.7}, notify_owner=true)
  - |
    kind: single
    user: Board deck is due at 5. What's set to close in Asia-Pacific between July and September 2026, quarter of a million and up, biggest on top?
    think: I need the large Asia-Pacific deals, and I have the quarter.
    call: QueryPipeline(quarter='2026-Q3', territory='APAC', min_amount=250000, sort='largest')
  - |
    kind: single
    let c: rand(1000, 9999)
    user: Ciao, ho appena passato un'ora e un quarto al telefono con il contatto {{c}}. Puoi registrarlo?
    think: I need to record the call, and I have the contact {{c}} and the activity type.
    call: log_activity(contact_id=c, type='CALL', minutes=75)
  - |
    kind: parallel
    system: You support the revenue operations team. The planning year is 2027.
    user: pipeline for the first two quarters, Latin America and North America separately
    think: I need both regions' deals in both quarters, and I have the quarters.
    call: QueryPipeline(quarter='2027-Q1', territory='LATAM')
    call: QueryPipeline(quarter='2027-Q2', territory='LATAM')
    call: QueryPipeline(quarter='2027-Q1', territory='NA')
    call: QueryPipeline(quarter='2027-Q2', territory='NA')
  - |
    kind: parallel
    user: End of month clean-up. D-410 signed!! D-388 went with a competitor. D-402 no news, leave as is.
    think: I need to close both deals, and I have the deals D-410 and D-388 and their outcomes.
    call: crm_deals_update(deal_id='D-410', changes={'stage': 'closed_won'})
    call: crm_deals_update(deal_id='D-388', changes={'stage': 'closed_lost'})
  - |
    kind: parallel
    user: Three people filled in the form on our site overnight, get them in: Omar Haddad and Lucía Peña, both from Brightwell, and Ken Ito, no company given.
    think: I need to add all three contacts, and I have the names.
    call: crm_contacts_create(name='Haddad, Omar', company='Brightwell', source='website')
    call: crm_contacts_create(name='Peña, Lucía', company='Brightwell', source='website')
    call: crm_contacts_create(name='Ito, Ken', source='website')
  - |
    kind: parallel
    user: walked contact 5120 through the product demo for half an hour, note that down and bump D-771 to proposal
    think: I need to record the demo and move the deal, and I have the contact, deal and stage.
    call: log_activity(contact_id=5120, type='DEMO', minutes=30)
    call: crm_deals_update(deal_id='D-771', changes={'stage': 'proposal'})
  - |
    kind: parallel
    user: Add Grace Mwangi (g@tula.example), log that I emailed contact 2207, and show me everything closing in the last quarter of 2026.
    think: I need to add, record and list, and I have the name, contact and quarter.
    call: crm_contacts_create(name='Mwangi, Grace', email='g@tula.example')
    call: log_activity(contact_id=2207, type='EMAIL')
    call: QueryPipeline(quarter='2026-Q4')
  - |
    kind: ask
    offer: crm_deals_update
    user: They finally signed after 8 months. Mark the deal as won!
    think: I need to mark the deal as won, but I have no deal ID, so I must ask.
    say: What is the ID of the deal?
  - |
    kind: no_fit
    offer: log_activity
    user: Email contact 3318 our new price list, she asked for it twice already.
    think: I need to send an email, but no tool fits.
    say: I can't send emails, only record ones that were already sent.
  - |
    kind: no_fit
    offer: crm_contacts_create
    user: Pavel Novak (pavel@kovo.example) wrote in asking us to erase his data. Remove him from the CRM.
    think: I need to delete a contact, but no tool fits.
    say: I can't delete contacts, so a CRM administrator will need to erase him.
  - |
    kind: no_tool
    offer: QueryPipeline
    user: new here, everyone keeps saying EMEA in the pipeline review. what's it short for
    think: I need the meaning of EMEA, which takes no tool.
    say: EMEA stands for Europe, the Middle East and Africa.
