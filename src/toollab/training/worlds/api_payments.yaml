tools:
  v1.refunds.create:
    doc: Refunds a charge that was captured earlier, in whole or in part. Funds go back to the original card and the action cannot be undone.
    changes: true
    params:
      charge: str | The charge id, which starts with ch_
      amount?: int | In cents. Leave out to refund everything
      reason?: duplicate/fraudulent/requested_by_customer
    returns: "{'status': 'pending'}"
  v1.invoices.create:
    doc: Creates an invoice for a customer, as a draft unless it is sent at once.
    changes: true
    params:
      customer: str | The customer id, which starts with cus_
      lines: {type: array, items: {type: object, properties: {item: {type: string}, quantity: {type: integer}, unit_cents: {type: integer}}, required: [item, quantity, unit_cents]}}
      tax_rate?: float | As a fraction, so 0.1 is 10%
      due_days: int = 30
      send_now: bool = false
    returns: "{'id': 'in_' ~ rand(1000, 9999)}"
  v1.charges.list:
    doc: Returns the charges of one calendar day, most recent first.
    params:
      day: str | YYYY/MM/DD
      outcome?: succeeded/declined/disputed
      brand?: visa/mastercard/amex
    returns: "{'count': rand(0, 60)}"
  payment_link:
    doc: Generates a hosted checkout link for a fixed amount.
    changes: true
    params:
      amount: str | Decimal string with exactly two places, e.g. '5.00'
      expires_hours: int = 24
      reusable: bool = false
    returns: "{'link_id': 'pl_' ~ rand(1000, 9999)}"
scripts:
  - |
    kind: single
    user: From the webhook log: event=evt_77Qa customer=cus_Lm20 charge=ch_9XbT4 total=8400\nOne of her three mugs arrived cracked and she's asked for that one back, so return $28.
    think: I need to refund part of the payment, and I have the charge and amount.
    call: v1_refunds_create(charge='ch_9XbT4', amount=2800, reason='requested_by_customer')
  - |
    kind: single
    user: Bill cus_Hq81 for last week: 6 x Consulting at $120 and one Setup at $49.99. Tax is 8.25%, due in two weeks, and send it straight out.\nBest, Théo
    think: I need to create and send the invoice, and I have the customer and lines.
    call: v1_invoices_create(customer='cus_Hq81', lines=[{'item': 'Consulting', 'quantity': 6, 'unit_cents': 12000}, {'item': 'Setup', 'quantity': 1, 'unit_cents': 4999}], tax_rate=0.0825, due_days=14, send_now=true)
  - |
    kind: single
    user: Lots of people complained their American Express didn't go through on Nov 28 2025, our biggest day. Show me those.
    think: I need the declined charges, and I have the day.
    call: v1_charges_list(day='2025/11/28', outcome='declined', brand='amex')
  - |
    kind: single
    let a: rand(12, 90)
    user: i teach pottery, 9 students. need one link they can all use to pay {{a}} bucks, good for 3 days
    think: I need to create a shared link, and I have the amount.
    call: payment_link(amount=a ~ '.00', expires_hours=72, reusable=true)
  - |
    kind: parallel
    user: Our checkout double-fired. Originals are ch_A10 and ch_B20; the copies are ch_A11 and ch_B21. Refund the copies in full.
    think: I need to refund both copies, and I have the charges.
    call: v1_refunds_create(charge='ch_A11', reason='duplicate')
    call: v1_refunds_create(charge='ch_B21', reason='duplicate')
  - |
    kind: parallel
    system: You assist the risk team of an online shop.
    user: Hoi, ik wil de betwiste betalingen van 1 en 2 mei 2026 zien, voor Visa en Mastercard apart.
    think: I need the disputed charges for both brands on both days, and I have the dates.
    call: v1_charges_list(day='2026/05/01', outcome='disputed', brand='visa')
    call: v1_charges_list(day='2026/05/01', outcome='disputed', brand='mastercard')
    call: v1_charges_list(day='2026/05/02', outcome='disputed', brand='visa')
    call: v1_charges_list(day='2026/05/02', outcome='disputed', brand='mastercard')
  - |
    kind: parallel
    user: three pay links for the commissions: 7.5, 40 and 1,250
    think: I need to create all three links, and I have the amounts.
    call: payment_link(amount='7.50')
    call: payment_link(amount='40.00')
    call: payment_link(amount='1250.00')
  - |
    kind: parallel
    user: I keyed the wrong sum on ch_P552. Give the whole thing back and make a link for the right amount, $63.20.
    think: I need to refund and create a new link, and I have the charge and amount.
    call: v1_refunds_create(charge='ch_P552')
    call: payment_link(amount='63.20')
  - |
    kind: parallel
    user: Draft an invoice to cus_Zr05 for 20 Lanyard at $1.75 each, don't send yet. Also list all of 9 March 2026's charges for the books.
    think: I need to draft the invoice and list the charges, and I have the customer, lines and day.
    call: v1_invoices_create(customer='cus_Zr05', lines=[{'item': 'Lanyard', 'quantity': 20, 'unit_cents': 175}])
    call: v1_charges_list(day='2026/03/09')
  - |
    kind: ask
    offer: v1_refunds_create
    user: A guy just rang about being overcharged by $15, refund him that.
    think: I need to refund the difference, and I have the amount but no charge, so I must ask.
    say: What is the ID of his charge?
    user: found it, ch_77Kd
    think: I need to refund the difference, and I have the charge and amount.
    call: v1_refunds_create(charge='ch_77Kd', amount=1500, reason='requested_by_customer')
  - |
    kind: no_fit
    offer: v1_refunds_create
    user: We refunded ch_M301 on the 4th. Has the money reached the customer's bank yet?
    think: I need the refund's progress, but no tool fits.
    say: I can't track a refund once it has been issued.
  - |
    kind: no_fit
    offer: payment_link
    user: Move $3,000 of our balance to the company bank account.
    think: I need to pay out the balance, but no tool fits.
    say: I can't make payouts to a bank account.
  - |
    kind: no_tool
    offer: v1_charges_list
    user: what's a chargeback exactly
    think: I need the meaning of chargeback, which takes no tool.
    say: A chargeback is a payment reversed by the cardholder's bank after they dispute it.
