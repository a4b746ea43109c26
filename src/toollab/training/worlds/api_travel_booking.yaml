tools:
  Flights_SearchOffers:
    doc: Searches live inventory for flights between two airports. This only returns offers and does not hold or book a seat.
    params:
      origin: str | Three-letter IATA airport code
      destination: str | Three-letter IATA airport code
      depart: date | YYYY-MM-DD
      return_on?: date | YYYY-MM-DD, for round trips only
      cabin: ECONOMY/PREMIUM_ECONOMY/BUSINESS/FIRST = ECONOMY
      adults: int = 1
      nonstop: bool = false
    returns: "{'offers': rand(1, 30)}"
  Hotels_Search:
    doc: Finds accommodation with vacancies in a city.
    params:
      location: str | As 'City, ST' in the US and 'City, Country' elsewhere
      check_in: date | YYYY-MM-DD
      nights: int
      filters?: {type: object, properties: {min_stars: {type: integer}, max_price: {type: number}, free_cancellation: {type: boolean}}}
    returns: "{'hotels': rand(1, 50)}"
  Cars_Reserve:
    doc: Reserves a rental car for collection at an airport desk.
    changes: true
    params:
      airport: str | IATA code
      pickup: str | Local time as YYYY-MM-DDTHH:MM
      days: int
      size: compact/estate/suv/van = compact
    returns: "{'confirmation': 'C' ~ rand(10000, 99999)}"
  Booking_AddBags:
    doc: Adds checked luggage to a flight booking that already exists.
    changes: true
    params:
      locator: str | Six-character booking reference in upper case
      bags: int = 1
    returns: "{'added': bags}"
scripts:
  - |
    kind: single
    user: It's our 25th anniversary so we're splashing out. My wife and I want business class from Heathrow to Singapore on 8 Oct 2026, home on the 22nd, and no layovers please.
    think: I need the matching flights, and I have the airports and dates.
    call: Flights_SearchOffers(origin='LHR', destination='SIN', depart='2026-10-08', return_on='2026-10-22', cabin='BUSINESS', adults=2, nonstop=true)
  - |
    kind: single
    pick c: [['Denver', 'Denver, CO'], ['Kraków', 'Kraków, Poland'], ['New Orleans', 'New Orleans, LA'], ['Osaka', 'Osaka, Japan']]
    user: conference in {{c[0]}}, arriving May 11 2026 leaving May 15. policy caps hotels at 180 a night and it has to be refundable
    think: I need hotels within the policy, and I have the city, arrival date and nights.
    call: Hotels_Search(location=c[1], check_in='2026-05-11', nights=4, filters={'max_price': 180, 'free_cancellation': true})
  - |
    kind: single
    user: Hola, aterrizamos en Madrid-Barajas el 3 de agosto de 2026. Resérvame una furgoneta para una semana, la recojo a las seis y media de la tarde.
    think: I need to reserve the van, and I have the airport, pickup time and days.
    call: Cars_Reserve(airport='MAD', pickup='2026-08-03T18:30', days=7, size='van')
  - |
    kind: single
    user: "Your trip is confirmed. Ticket 125-4410982213, ref qx7m2p, seat 31C" - bought way too much, need two more suitcases on this
    think: I need to add two bags, and I have the booking reference.
    call: Booking_AddBags(locator='QX7M2P', bags=2)
  - |
    kind: parallel
    user: I can leave from either JFK or Newark, one way to Lisbon, on June 2 or June 3 2026. Check all the options.
    think: I need flights from both airports on both days, and I have the airports and dates.
    call: Flights_SearchOffers(origin='JFK', destination='LIS', depart='2026-06-02')
    call: Flights_SearchOffers(origin='JFK', destination='LIS', depart='2026-06-03')
    call: Flights_SearchOffers(origin='EWR', destination='LIS', depart='2026-06-02')
    call: Flights_SearchOffers(origin='EWR', destination='LIS', depart='2026-06-03')
  - |
    kind: parallel
    system: You are a travel agent's assistant. All trips are in 2027.
    user: Clients do three nights in Rome from April 6, then straight on to two in Florence. Four stars or better in both.
    think: I need hotels in both cities, and I have the cities, arrival dates and nights.
    call: Hotels_Search(location='Rome, Italy', check_in='2027-04-06', nights=3, filters={'min_stars': 4})
    call: Hotels_Search(location='Florence, Italy', check_in='2027-04-09', nights=2, filters={'min_stars': 4})
  - |
    kind: parallel
    user: band's flying on separate bookings. an extra bag each on HJ4K9L and PL0W3E, and three on ZT88RD (drummer)
    think: I need to add the bags, and I have the three booking references.
    call: Booking_AddBags(locator='HJ4K9L', bags=1)
    call: Booking_AddBags(locator='PL0W3E', bags=1)
    call: Booking_AddBags(locator='ZT88RD', bags=3)
  - |
    kind: parallel
    user: Site visit on 14 September 2026. Look for a flight Boston to Atlanta that day, a hotel there for 2 nights, and reserve an SUV at that airport from 11am for the same two days.
    think: I need flights, hotels and a car, and I have the places, date, pickup time and length of stay.
    call: Flights_SearchOffers(origin='BOS', destination='ATL', depart='2026-09-14')
    call: Hotels_Search(location='Atlanta, GA', check_in='2026-09-14', nights=2)
    call: Cars_Reserve(airport='ATL', pickup='2026-09-14T11:00', days=2, size='suv')
  - |
    kind: parallel
    user: Flight's sorted already (ref MM31KA) but add a suitcase, and I still have nowhere to sleep in Oslo on New Year's Eve 2026, just the one night.
    think: I need to add a bag and find hotels, and I have the reference, city, date and nights.
    call: Booking_AddBags(locator='MM31KA')
    call: Hotels_Search(location='Oslo, Norway', check_in='2026-12-31', nights=1)
  - |
    kind: ask
    offer: Flights_SearchOffers
    user: Find me a flight to Dublin on 17 March 2026.
    think: I need flights, and I have the destination and date but no departure airport, so I must ask.
    say: Which airport are you leaving from?
    user: Schiphol
    think: I need the matching flights, and I have the airports and date.
    call: Flights_SearchOffers(origin='AMS', destination='DUB', depart='2026-03-17')
  - |
    kind: no_fit
    offer: Flights_SearchOffers
    user: My mum's on the LAX to SEA flight that left this morning, 2026-02-10. Has it landed?
    think: I need the flight's status, but no tool fits.
    say: I can't track flights; the airline's site will show whether it has landed.
  - |
    kind: no_fit
    offer: Booking_AddBags
    user: One of my 2 bags on booking RT56YU never came off the belt. Where is it?
    think: I need to trace the lost bag, but no tool fits.
    say: I can't trace luggage, so please report it at the airline's baggage desk.
  - |
    kind: no_tool
    offer: Cars_Reserve
    user: Before I think about renting at NRT, which side of the road do they drive on in Japan?
    think: I need the side Japan drives on, which takes no tool.
    say: They drive on the left in Japan.
