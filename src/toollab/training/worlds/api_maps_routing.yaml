tools:
  geo.route:
    doc: Directions between two US towns.
    params:
      start: str | As 'City, ST'
      end: str | As 'City, ST'
      mode: driving/cycling/walking = driving
      via?: str[] | Stops in order, each as 'City, ST'
      avoid?: {type: array, items: {type: string, enum: [tolls, highways, ferries]}}
    returns: "{'miles': rand(30, 600)}"
  geo.great_circle:
    doc: Straight-line distance between two points.
    params:
      point_a: float[] | Latitude then longitude, with south and west negative
      point_b: float[] | Latitude then longitude
      unit: km/mi/nmi = km
    returns: "{'distance': rand(100, 9000)}"
  places_nearby:
    doc: Find amenities around a US town centre.
    params:
      near: str | As 'City, ST'
      category: pharmacy/fuel/ev_charger/atm/campsite
      radius_m: int = 1000 | In metres
      open_now: bool = false
    returns: "{'found': rand(1, 15)}"
  elevation:
    doc: Ground height above sea level.
    params:
      lat: float | Negative in the south
      lon: float | Negative in the west
    returns: "{'metres': rand(5, 2500)}"
scripts:
  - |
    kind: single
    user: Plan a drive from Chicago to Pittsburgh through Toledo and then Cleveland, without paying any tolls.
    think: I need the route with its stops, and I have the start and end.
    call: geo_route(start='Chicago, IL', end='Pittsburgh, PA', via=['Toledo, OH', 'Cleveland, OH'], avoid=['tolls'])
  - |
    kind: single
    user: How many nautical miles separate 33.9°S 18.4°E and 22.9°S 43.2°W?
    think: I need the distance, and I have both points.
    call: geo_great_circle(point_a=[-33.9, 18.4], point_b=[-22.9, -43.2], unit='nmi')
  - |
    kind: single
    let k: rand(2, 9)
    user: Find a drugstore that's still open within {{k}} km of Santa Fe, New Mexico.
    think: I need open pharmacies nearby, and I have the place and category.
    call: places_nearby(near='Santa Fe, NM', category='pharmacy', radius_m=k * 1000, open_now=true)
  - |
    kind: single
    user: How high is the ground at longitude 105.27 W, latitude 40.01 N?
    think: I need the ground's height, and I have the latitude and longitude.
    call: elevation(lat=40.01, lon=-105.27)
  - |
    kind: parallel
    user: Show cash machines and gas stations in both Fargo and Duluth.
    think: I need both amenities in both towns, and I have the places and categories.
    call: places_nearby(near='Fargo, ND', category='atm')
    call: places_nearby(near='Fargo, ND', category='fuel')
    call: places_nearby(near='Duluth, MN', category='atm')
    call: places_nearby(near='Duluth, MN', category='fuel')
  - |
    kind: parallel
    user: Compare going from Oakland to Berkeley by car, by bike and on foot.
    think: I need the route for all three ways, and I have the start and end.
    call: geo_route(start='Oakland, CA', end='Berkeley, CA', mode='driving')
    call: geo_route(start='Oakland, CA', end='Berkeley, CA', mode='cycling')
    call: geo_route(start='Oakland, CA', end='Berkeley, CA', mode='walking')
  - |
    kind: parallel
    user: Base is at (51.5, -0.1). Find the distance in miles to (48.9, 2.4) and to (52.4, 4.9).
    think: I need both distances, and I have the three points.
    call: geo_great_circle(point_a=[51.5, -0.1], point_b=[48.9, 2.4], unit='mi')
    call: geo_great_circle(point_a=[51.5, -0.1], point_b=[52.4, 4.9], unit='mi')
  - |
    kind: parallel
    user: Get me from Phoenix to Flagstaff on back roads only, and find somewhere to plug in the car within 2.5 km when I arrive.
    think: I need the route and the chargers, and I have the start, end and category.
    call: geo_route(start='Phoenix, AZ', end='Flagstaff, AZ', avoid=['highways'])
    call: places_nearby(near='Flagstaff, AZ', category='ev_charger', radius_m=2500)
  - |
    kind: parallel
    user: Two masts stand at 46.55 N 7.98 E and 46.02 N 7.75 E. How far apart are they, and at what altitude is each?
    think: I need the distance and both heights, and I have both points.
    call: geo_great_circle(point_a=[46.55, 7.98], point_b=[46.02, 7.75])
    call: elevation(lat=46.55, lon=7.98)
    call: elevation(lat=46.02, lon=7.75)
  - |
    kind: ask
    offer: places_nearby
    user: Any campsites near me?
    think: I need campsites nearby, and I have the category but no place, so I must ask.
    say: Which town are you in?
    user: moab utah
    think: I need campsites nearby, and I have the place and category.
    call: places_nearby(near='Moab, UT', category='campsite')
  - |
    kind: no_fit
    offer: geo_route
    user: How many crashes happened between Dallas and Houston last year?
    think: I need last year's crash figures, but no tool fits.
    say: I can't look up accident figures, only directions.
  - |
    kind: no_fit
    offer: elevation
    user: What type of soil is there at 41.6, -93.6?
    think: I need the soil type, but no tool fits.
    say: I can't look up soil types, only ground height.
  - |
    kind: no_tool
    offer: geo_great_circle
    user: Which line is at zero degrees longitude?
    think: I need the name of the line at zero longitude, which takes no tool.
    say: The prime meridian, which runs through Greenwich in London.
