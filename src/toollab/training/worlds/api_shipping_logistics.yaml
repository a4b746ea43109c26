tools:
  rates.quote:
    doc: Returns a non-binding price for sending a single parcel. No label is purchased and nothing is collected.
    params:
      to_country: str | ISO 3166 alpha-2 code
      weight_g: int | Gross weight in grams
      service: ECONOMY/STANDARD/EXPRESS = STANDARD
      size_cm?: {type: object, properties: {length: {type: number}, width: {type: number}, height: {type: number}}}
      insured_value?: float
    returns: "{'price': rand(6, 90, 2)}"
  shipments.track:
    doc: Gives the latest carrier scan of one shipment.
    params:
      tracking_no: str | Upper case with no spaces or dashes
      full_history: bool = false | Return every scan, not only the last
    returns: "{'status': 'in transit'}"
  schedulePickup:
    doc: Books a driver to collect outgoing goods from one of the account's depots.
    changes: true
    params:
      depot: str | Depot code
      date: str | DD-MM-YYYY
      window: AM/PM/ANY = ANY
      pallets: int = 1
      tailLift: bool = false | Needed where there is no dock or forklift
    returns: "{'pickup': 'PU' ~ rand(1000, 9999)}"
  customs_declare:
    doc: Files the electronic customs declaration of a shipment.
    changes: true
    params:
      tracking_no: str | Upper case with no spaces or dashes
      goods: {type: array, items: {type: object, properties: {hs_code: {type: string, description: Six digits without dots}, qty: {type: integer}}, required: [hs_code, qty]}}
      purpose: sale/gift/sample/return = sale
    returns: "{'filed': true}"
scripts:
  - |
    kind: single
    pick c: [['Switzerland', 'CH'], ['South Korea', 'KR'], ['Austria', 'AT'], ['South Africa', 'ZA']]
    user: Customer in {{c[0]}} (order 55812) needs the spare pump as fast as possible. Box is 40x30x22 cm, 3.4 kg, cover it for 650. What would that run us?
    think: I need the shipping price, and I have the country and weight.
    call: rates_quote(to_country=c[1], weight_g=3400, service='EXPRESS', size_cm={'length': 40, 'width': 30, 'height': 22}, insured_value=650)
  - |
    kind: single
    user: THIRD time asking. Invoice 20931, parcel jd 0146 0000 8821. I want to see every single place it has been.\nR. Castellanos
    think: I need the parcel's full history, and I have the tracking number.
    call: shipments_track(tracking_no='JD014600008821', full_history=true)
  - |
    kind: single
    let n: rand(2, 12)
    user: Moin, bitte {{n}} Paletten am 7. April 2026 vormittags im Depot HAM2 abholen lassen. Wir haben dort weder Rampe noch Stapler.
    think: I need to book the collection, and I have the depot and date.
    call: schedulePickup(depot='HAM2', date='07-04-2026', window='AM', pallets=n, tailLift=true)
  - |
    kind: single
    user: CP-5521-GB is stuck with no paperwork. They're free samples: 12 cotton shirts (HS 6109.10) and 4 caps (6505.00). Please file it.
    think: I need to file the declaration, and I have the tracking number and goods.
    call: customs_declare(tracking_no='CP5521GB', goods=[{'hs_code': '610910', 'qty': 12}, {'hs_code': '650500', 'qty': 4}], purpose='sample')
  - |
    kind: parallel
    user: updating the webshop's postage table. half a kilo and 2 kilos, to Spain and to Sweden, economy
    think: I need prices for both weights to both countries, and I have the countries and weights.
    call: rates_quote(to_country='ES', weight_g=500, service='ECONOMY')
    call: rates_quote(to_country='ES', weight_g=2000, service='ECONOMY')
    call: rates_quote(to_country='SE', weight_g=500, service='ECONOMY')
    call: rates_quote(to_country='SE', weight_g=2000, service='ECONOMY')
  - |
    kind: parallel
    user: where are the ones not delivered yet?\nLX1001NL delivered\nLX1002NL ???\nLX1003NL ???\nLX1004NL delivered\nLX1005NL ???
    think: I need the three undelivered parcels' locations, and I have the tracking numbers.
    call: shipments_track(tracking_no='LX1002NL')
    call: shipments_track(tracking_no='LX1003NL')
    call: shipments_track(tracking_no='LX1005NL')
  - |
    kind: parallel
    system: You are the dispatch assistant for depot LYS1.
    user: Book collections after lunch on 3 and 5 November 2026, four pallets the first day and six the second.
    think: I need to book both collections, and I have the depot and dates.
    call: schedulePickup(depot='LYS1', date='03-11-2026', window='PM', pallets=4)
    call: schedulePickup(depot='LYS1', date='05-11-2026', window='PM', pallets=6)
  - |
    kind: parallel
    user: Check on rr-7740-ca for me, and in case it's lost, price a replacement of 850 g to Canada.
    think: I need the parcel's status and a price, and I have the tracking number, country and weight.
    call: shipments_track(tracking_no='RR7740CA')
    call: rates_quote(to_country='CA', weight_g=850)
  - |
    kind: parallel
    user: EX9090US is packed, 30 chairs we sold under 9401.61. Do the customs bit and get the 2 pallets fetched from MAN4 on Jan 20, 2027, any time.
    think: I need to declare and book collection, and I have the tracking number, goods, depot and date.
    call: customs_declare(tracking_no='EX9090US', goods=[{'hs_code': '940161', 'qty': 30}])
    call: schedulePickup(depot='MAN4', date='20-01-2027', pallets=2)
  - |
    kind: ask
    offer: rates_quote
    user: How much to send a guitar to Brazil? It's worth about 900.
    think: I need the shipping price, and I have the country but no weight, so I must ask.
    say: How much does the packed parcel weigh?
  - |
    kind: no_fit
    offer: shipments_track
    user: I've moved. Redirect JD0099213 to 14 Rue Carnot.
    think: I need to redirect a parcel, but no tool fits.
    say: I can't change a delivery address; please ask the carrier.
  - |
    kind: no_fit
    offer: rates_quote
    user: How much import duty will my buyer in Norway owe on a 2 kg parcel worth 300?
    think: I need the import duty, but no tool fits.
    say: I can't work out import duty, only the shipping price.
  - |
    kind: no_tool
    offer: customs_declare
    user: supplier's quote says FOB, what's that short for
    think: I need the meaning of FOB, which takes no tool.
    say: FOB means Free On Board, so the risk passes to you once the goods are loaded on the ship.
