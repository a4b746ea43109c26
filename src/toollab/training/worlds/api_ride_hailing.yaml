tools:
  rides.request:
    doc: Books a car for the signed-in rider and dispatches the nearest driver. The saved payment method is charged at the end of the trip.
    changes: true
    params:
      pickup: str | Street address or landmark
      dropoff: str | Street address or landmark
      tier: standard/xl/premium/accessible = standard | xl seats six and accessible takes a wheelchair
      max_wait?: int | Longest acceptable wait in seconds
      pet: bool = false | Whether an animal is travelling
    returns: "{'ride_id': 'R-' ~ rand(10000, 99999)}"
  rides.driver_supply:
    doc: Returns how many drivers are currently free in a US service area, with the typical wait.
    params:
      area: str | In the format 'City, ST', such as 'Reno, NV'
      tier: standard/xl/premium/accessible = standard
    returns: "{'free_drivers': rand(2, 80), 'wait_min': rand(2, 15)}"
  rateTrip:
    doc: Submits the rider's feedback on a completed trip and optionally tips the driver.
    changes: true
    params:
      rideId: str
      stars: int | From 1 (worst) to 5 (best)
      tipCents?: int | Tip in cents
    returns: "{'saved': true}"
  list_past_rides:
    doc: Lists the rider's own completed trips between two dates, both inclusive.
    params:
      since: str | MM/DD/YYYY
      until: str | MM/DD/YYYY
      profile: all/personal/business = all
    returns: "{'count': rand(1, 20)}"
scripts:
  - |
    kind: single
    user: ok so our flight landed late, there's six of us and everyone is cranky. Get us a car from Terminal 2 to 418 Alder Street, not waiting more than 10 min
    think: I need to book a large car, and I have the pickup and destination.
    call: rides_request(pickup='Terminal 2', dropoff='418 Alder Street', tier='xl', max_wait=600)
  - |
    kind: single
    pick c: [['Boise', 'Boise, ID'], ['Tucson', 'Tucson, AZ'], ['Nashville', 'Nashville, TN'], ['Milwaukee', 'Milwaukee, WI']]
    user: My dad uses a wheelchair and we're visiting {{c[0]}} for 3 days. Don't book anything, but are there any cars around there that could take him?
    think: I need the free wheelchair cars, and I have the city {{c[0]}}.
    call: rides_driver_supply(area=c[1], tier='accessible')
  - |
    kind: single
    let i: 'R-' ~ rand(10000, 99999)
    user: > Thanks for riding with Yusuf! Trip {{i}}, total $23.80\nHe carried my bags up two floors. Top marks and a $4.50 tip please
    think: I need to rate the trip and tip, and I have the trip {{i}}, the stars and the tip.
    call: rateTrip(rideId=i, stars=5, tipCents=450)
  - |
    kind: single
    system: You help riders in the mobile app. The rider is already signed in.
    user: Accounting is chasing me for expenses again. Pull my work trips for the whole of April 2025.
    think: I need the month's work trips, and I have the dates.
    call: list_past_rides(since='04/01/2025', until='04/30/2025', profile='business')
  - |
    kind: parallel
    user: planning a client roadshow, how's availability for premium and for xl in portland oregon and in seattle
    think: I need availability of both car types in both cities, and I have the cities and types.
    call: rides_driver_supply(area='Portland, OR', tier='premium')
    call: rides_driver_supply(area='Portland, OR', tier='xl')
    call: rides_driver_supply(area='Seattle, WA', tier='premium')
    call: rides_driver_supply(area='Seattle, WA', tier='xl')
  - |
    kind: parallel
    user: Hola, se me olvidó valorar dos viajes. Al R-20417 ponle cuatro estrellas y 2 dólares de propina; al R-20533 una estrella, llegó 25 minutos tarde.
    think: I need to rate both trips, and I have the trip IDs and stars.
    call: rateTrip(rideId='R-20417', stars=4, tipCents=200)
    call: rateTrip(rideId='R-20533', stars=1)
  - |
    kind: parallel
    user: Party's wrapping up at Lantern Hall. Need one car to 9 Quarry Road and another to 77 Birch Avenue, the second guest has her beagle with her.
    think: I need to book both cars, and I have the pickup and destinations.
    call: rides_request(pickup='Lantern Hall', dropoff='9 Quarry Road')
    call: rides_request(pickup='Lantern Hall', dropoff='77 Birch Avenue', pet=true)
  - |
    kind: parallel
    user: give R-88102 3 stars (car smelled of smoke) and show me my trips from 2 to 9 Nov 2024
    think: I need to rate one trip and list past ones, and I have the trip ID, stars and dates.
    call: rateTrip(rideId='R-88102', stars=3)
    call: list_past_rides(since='11/02/2024', until='11/09/2024')
  - |
    kind: parallel
    user: Send a premium car to Hotel Marlowe, going to Union Station. My train gets into Baltimore later, so also check how many drivers are free there.\nSent from my phone
    think: I need to book a car and count free drivers, and I have the pickup, destination and city.
    call: rides_request(pickup='Hotel Marlowe', dropoff='Union Station', tier='premium')
    call: rides_driver_supply(area='Baltimore, MD')
  - |
    kind: ask
    offer: rides_request
    user: I need a ride to Mercy Hospital, my shift starts soon and my bike has a flat
    think: I need to book a car, and I have the destination but no pickup, so I must ask.
    say: Where should the driver pick you up?
    user: 12 Fenn Court
    think: I need to book a car, and I have the pickup and destination.
    call: rides_request(pickup='12 Fenn Court', dropoff='Mercy Hospital')
  - |
    kind: no_fit
    offer: rides_request
    user: Cancel my ride from 5 Dock Lane to City Hall, the meeting moved online
    think: I need to cancel the ride, but no tool fits.
    say: I can't cancel rides, so please cancel it in the app.
  - |
    kind: no_fit
    offer: rateTrip
    user: R-55120 was a 5 star ride but I left my glasses on the back seat. What's the driver's phone number?
    think: I need the driver's phone number, but no tool fits.
    say: I can't look up or contact your driver; try the app's lost item form.
  - |
    kind: no_fit
    offer: rides_driver_supply
    user: How many free parking spots are there downtown in Austin, TX right now?
    think: I need the free parking spots, but no tool fits.
    say: I can't check parking spaces, only how many drivers are free.
