tables:
  wines:
    - [name, lot, plot, retail_price, trade_price, bottles, abv]
    - [Old Heron, LT-204, Les Cailloux, 18.5, 12.4, 340, 13.5]
    - [Morning Bell, LT-317, Saint Roch, 14.75, 9.8, 520, 11.5]
    - [Clos Marie, LT-452, Long Acre, 27.9, 19.25, 186, 14.2]
    - [Foxglove, LT-588, Belvedere, 16.2, 10.6, 275, 12.8]
  plots:
    - [name, grape, soil, hectares, tonnes_picked, tonnes_forecast, grower]
    - [Les Cailloux, Syrah, gravel, 2.5, 14.5, 16.2, Odile Ferrand]
    - [Saint Roch, Chenin, chalk, 1.6, 11.2, 12.5, Tiago Nunes]
    - [Long Acre, Merlot, clay, 3.2, 17.6, 21.4, Ruth Okafor]
    - [Belvedere, Gamay, granite, 1.25, 8.5, 9.1, Milan Horvat]
  growers:
    - [name, mobile, office_phone, village, hourly_rate]
    - [Odile Ferrand, 555-0112, 555-0190, Montbrun, 24.5]
    - [Tiago Nunes, 555-0127, 555-0191, Valcros, 21.75]
    - [Ruth Okafor, 555-0133, 555-0192, Aubel, 26.2]
    - [Milan Horvat, 555-0148, 555-0193, Serres, 22.8]
  notes:
    - [wine, text, dish, gist]
    - [Old Heron, Pepper and plum lead. It needs an hour in a decanter. We liked it best with lamb., lamb, peppery and needs an hour in a decanter]
    - [Morning Bell, Sharp green apple comes first. Serve it very cold. Oysters suit it well., oysters, sharp with green apple and best very cold]
    - [Clos Marie, This one is dense and oaky. It is still too young. If you must open it then roast a duck., duck, dense and oaky but still too young]
    - [Foxglove, Cherries fill the glass. It is light enough for lunch. Try it with cold ham., cold ham, a light cherry-scented wine for lunch]
tools:
  get_wine:
    doc: Get a wine by its name or lot code.
    params: {wine: str}
    returns: find(wines, lot=wine) if wine[:3]|upper == 'LT-' else find(wines, name=wine)
  get_plot:
    doc: Get a plot.
    params: {name: str}
    returns: find(plots, name=name)
  get_grower:
    doc: Get a grower's contact details and rate.
    params: {name: str}
    returns: find(growers, name=name)
  list_wines:
    doc: List wine names with the bottles in stock.
    params: {}
    returns: only(wines, 'name', 'bottles')
  sell_bottles:
    doc: Record a sale.
    changes: true
    params: {wine: str, count: int}
    returns: only(update(find(wines, name=wine), bottles=find(wines, name=wine).bottles - count), 'name', 'bottles')
  book_picking:
    doc: Book a picking crew for a plot.
    changes: true
    params: {plot: str, day: date, shift: dawn/evening = dawn}
    returns: |
      {'plot': find(plots, name=plot).name, 'day': day, 'shift': shift, 'booking': 'PK-' ~ rand(100, 999)}
  get_tasting_note:
    doc: Get a critic's note on a wine.
    params: {wine: str}
    returns: find(notes, wine=wine).text
scripts:
  - |
    kind: chain
    pick w: wines
    offer: get_tasting_note
    user: What soil does the plot behind our {{w.name}} wine have? || The wine {{w.name}} comes off a plot with what soil?
    think: I need the soil of the wine's plot, and I have the wine {{w.name}}.
    call: get_wine(wine=w.name)
    think: I have the plot {{r1.plot}} but still need its soil.
    call: get_plot(name=r1.plot)
    think: I have the soil, so I can answer.
    say: {{w.name}} comes from {{r1.plot}}, which is on {{r2.soil}}.
  - |
    kind: chain
    pick w: wines
    offer: list_wines
    user: I need the mobile of the grower for lot {{w.lot}}. || There is a query on lot {{w.lot}}. What is its grower's mobile?
    think: I need the grower's mobile, and I have the wine lot {{w.lot}}.
    call: get_wine(wine=w.lot)
    think: I have the plot {{r1.plot}} but still need its grower's mobile.
    call: get_plot(name=r1.plot)
    think: I have the grower {{r2.grower}} but still need their mobile.
    call: get_grower(name=r2.grower)
    think: I have the mobile, so I can answer.
    say: {{r3.name}}'s mobile is {{r3.mobile}}.
  - |
    kind: chain
    offer: get_tasting_note
    user: Which grape is in the wine we have least of? || Our scarcest wine is made from which grape?
    think: I need the scarcest wine's grape, but I have no wine name, so I must search.
    call: list_wines()
    let w: r1|min(attribute='bottles')
    think: I have the wine {{w.name}} but still need its grape.
    call: get_wine(wine=w.name)
    think: I have the plot {{r2.plot}} but still need its grape.
    call: get_plot(name=r2.plot)
    think: I have the grape, so I can answer.
    say: The scarcest wine, {{w.name}}, is made from {{r3.grape}}.
  - |
    kind: chain
    pick p: plots
    offer: get_wine
    user: Which village is the grower of the {{p.name}} plot from? || Where does the grower who tends the plot {{p.name}} live?
    think: I need the grower's village, and I have the plot {{p.name}}.
    call: get_plot(name=p.name)
    think: I have the grower {{r1.grower}} but still need their village.
    call: get_grower(name=r1.grower)
    think: I have the village, so I can answer.
    say: {{r2.name}} lives in {{r2.village}}.
  - |
    kind: chain
    pick p: plots
    offer: book_picking
    user: If plot {{p.name}} came in under forecast, give me the grower's office number. || Did plot {{p.name}} miss its forecast? If so I want the grower's office line.
    think: I need the grower's office number if the crop fell short, and I have the plot {{p.name}}.
    call: get_plot(name=p.name)
    think: I have the grower {{r1.grower}} but still need their office number.
    call: get_grower(name=r1.grower)
    think: I have the number, so I can answer.
    say: It gave {{r1.tonnes_picked}} tonnes against a forecast of {{r1.tonnes_forecast}}, so ring {{r2.name}} on {{r2.office_phone}}.
  - |
    kind: math
    pick w: wines
    let n: choice(6, 12, 24)
    let d: choice(5, 10, 15)
    offer: sell_bottles
    user: What would {{n}} bottles of {{w.name}} cost at retail with {{d}}% off? || If I sold {{n}} bottles of {{w.name}} at {{d}}% below retail, what would I charge?
    think: I need the retail price to work out the discounted cost, and I have the wine {{w.name}}.
    call: get_wine(wine=w.name)
    think: The retail price is {{r1.retail_price}}, so I must multiply by the {{n}} bottles and take off {{d}}%.
    calc: {{n}} * {{r1.retail_price}} * (1 - {{d}} / 100)
    think: That is the total, so I can answer.
    say: That would come to {{r2|round(2)}}.
  - |
    kind: math
    pick a, b: wines
    let n: rand(3, 9)
    let m: rand(10, 20)
    offer: sell_bottles
    user: Quote {{n}} bottles of {{a.name}} and {{m}} of {{b.name}} at trade. || At trade prices, how much are {{n}} bottles of {{a.name}} plus {{m}} of {{b.name}}?
    think: I need both trade prices to work out the trade total, and I have the wines {{a.name}} and {{b.name}}.
    call: get_wine(wine=a.name)
    call: get_wine(wine=b.name)
    think: The trade prices are {{r1.trade_price}} and {{r2.trade_price}}, so I must multiply them by {{n}} and {{m}} bottles and add.
    calc: {{n}} * {{r1.trade_price}} + {{m}} * {{r2.trade_price}}
    think: That is the total, so I can answer.
    say: The trade total is {{r3|round(2)}}.
  - |
    kind: math
    pick p: plots
    let h: rand(5, 14)
    offer: get_wine
    user: What do we owe the grower for {{h}} hours on plot {{p.name}}? || Pruning the {{p.name}} plot took its grower {{h}} hours. What is the wage?
    think: I need the hourly rate to work out the grower's wage, and I have the plot {{p.name}}.
    call: get_plot(name=p.name)
    think: I have the grower {{r1.grower}} but still need their rate.
    call: get_grower(name=r1.grower)
    think: The rate is {{r2.hourly_rate}} an hour, so I must multiply by the {{h}} hours.
    calc: {{h}} * {{r2.hourly_rate}}
    think: That is the total, so I can answer.
    say: {{r2.name}} is owed {{r3|round(2)}}.
  - |
    kind: math
    pick p: plots
    offer: book_picking
    user: How far short did the harvest on plot {{p.name}} fall? || By how many tonnes did plot {{p.name}} disappoint?
    think: I need the forecast and the crop to work out the shortfall, and I have the plot {{p.name}}.
    call: get_plot(name=p.name)
    think: The forecast is {{r1.tonnes_forecast}} tonnes and the crop is {{r1.tonnes_picked}} tonnes, so I must subtract.
    calc: {{r1.tonnes_forecast}} - {{r1.tonnes_picked}}
    think: That is the difference, so I can answer.
    say: It fell {{r2|round(2)}} tonnes short of the forecast.
  - |
    kind: stateful
    pick w: wines
    let n: rand(2, 30)
    offer: get_wine
    user: Record a sale of {{n}} bottles of {{w.name}} and tell me what is left. || Ring up {{n}} bottles of {{w.name}}. How many remain?
    think: I need to record the sale and see what is left, and I have the wine {{w.name}} and the count {{n}}.
    call: sell_bottles(wine=w.name, count=n)
    think: That is done, so I can answer.
    say: The sale is recorded, and {{r1.bottles}} bottles of {{w.name}} remain.
  - |
    kind: stateful
    pick w: wines
    offer: get_plot
    user: Book pickers for 14 September 2027 on the plot that the wine {{w.name}} comes from. || The grapes for our {{w.name}} wine need picking on September 14th, 2027. Please book it.
    think: I need the plot before I can book the picking, and I have the wine {{w.name}}.
    call: get_wine(wine=w.name)
    think: The plot is {{r1.plot}}, so I must book its picking for 2027-09-14.
    call: book_picking(plot=r1.plot, day='2027-09-14')
    think: That is done, so I can answer.
    say: Picking on {{r2.plot}} is booked as {{r2.booking}}.
  - |
    kind: stateful
    pick w: wines
    let n: rand(2, 12)
    offer: get_wine
    user: Sell {{n}} bottles of {{w.name}}. || Please put {{n}} bottles of {{w.name}} through as sold.
    think: I need to record the sale, and I have the wine {{w.name}} and the count {{n}}.
    call: sell_bottles(wine=w.name, count=n)
    think: That is done, so I can answer.
    say: That is recorded, leaving {{r1.bottles}} bottles.
    user: Which wine do we have most of now? || And what is now our best-stocked wine?
    think: I need the best-stocked wine.
    call: list_wines()
    let t: r2|max(attribute='bottles')
    think: I have the stock, so I can answer.
    say: You have most of {{t.name}}, with {{t.bottles}} bottles.
  - |
    kind: ask
    pick w: wines
    offer: sell_bottles, get_wine
    user: Record a sale of {{w.name}}. || Ring up some bottles of {{w.name}}, please.
    think: I need to record the sale, and I have the wine {{w.name}} but no count, so I must ask.
    say: How many bottles of {{w.name}} were sold?
  - |
    kind: ask
    pick p: plots
    offer: book_picking
    user: Book pickers for {{p.name}}. || Please get a picking crew onto {{p.name}}.
    think: I need to book the picking, and I have the plot {{p.name}} but no date, so I must ask.
    say: On which day should {{p.name}} be picked?
  - |
    kind: mend
    pick w: wines
    user: Which grape is {{w.name}}? || What variety do we grow for {{w.name}}?
    think: I need the grape, and I have the plot {{w.name}}.
    wrong: get_plot(name=w.name)
    think: {{w.name}} was not found that way, so it may be a wine.
    call: get_wine(wine=w.name)
    think: I have the plot {{r2.plot}} but still need its grape.
    call: get_plot(name=r2.plot)
    think: I have the grape, so I can answer.
    say: {{w.name}} is made from {{r3.grape}}.
  - |
    kind: not_found
    let n: choice('Young Heron', 'Evening Bell', 'Clos Martin')
    offer: sell_bottles
    user: How strong is the wine {{n}}? || What is the alcohol level of {{n}}?
    think: I need the strength, and I have the wine {{n}}.
    call: get_wine(wine=n)
    think: {{n}} was not found, so I must say so.
    say: I found no wine called {{n}}.
  - |
    kind: text
    pick n: notes
    offer: get_wine, sell_bottles
    user: What food does the critic suggest with {{n.wine}}? || According to the tasting note, what goes with {{n.wine}}?
    think: I need the suggested food, and I have the wine {{n.wine}}.
    call: get_tasting_note(wine=n.wine)
    think: I have the note, so I can answer.
    say: The critic suggests {{n.dish}}.
  - |
    kind: text
    pick n: notes
    offer: sell_bottles
    user: Sum up the tasting note for {{n.wine}}. || In a line, what did the critic make of {{n.wine}}?
    think: I need a summary of the note, and I have the wine {{n.wine}}.
    call: get_tasting_note(wine=n.wine)
    think: I have the note, so I can answer.
    say: The critic says it is {{n.gist}}.
  - |
    kind: parallel
    pick p: plots
    offer: get_plot
    user: Book both a dawn and an evening crew for {{p.name}} on the third of October 2027. || {{p.name}} needs pickers at dawn and in the evening on Oct 3, 2027. Book both.
    think: I need to book both crews, and I have the plot {{p.name}} and the date 2027-10-03.
    call: book_picking(plot=p.name, day='2027-10-03', shift='dawn')
    call: book_picking(plot=p.name, day='2027-10-03', shift='evening')
    think: That is done, so I can answer.
    say: The dawn crew is booked as {{r1.booking}} and the evening crew as {{r2.booking}}.
  - |
    kind: no_tool
    offer: get_grower, get_wine
    user: How do you say "wine grower" in French? || What is the French for a wine grower?
    think: I need the French for wine grower, which takes no tool.
    say: It is "vigneron", or "vigneronne" for a woman.
  - |
    kind: math
    pick p: plots
    offer: get_wine
    user: kilos per hectare we actually got off plot {{p.name}}?
    think: I need the crop and area to work out the yield, and I have the plot {{p.name}}.
    call: get_plot(name=p.name)
    think: The crop is {{r1.tonnes_picked}} tonnes and the area is {{r1.hectares}} hectares, so I must divide.
    calc: {{r1.tonnes_picked}} / {{r1.hectares}}
    think: That is the yield in tonnes, but I still need kilos, so I must multiply by 1000.
    calc: {{r2}} * 1000
    think: That is the yield, so I can answer.
    say: It gave {{r3|round|int}} kg per hectare.
  - |
    kind: math
    pick w: wines
    offer: sell_bottles
    user: My aunt's bistro wants two dozen {{w.name}}. What does trade save her over shop price?
    think: I need the retail and trade prices to work out the saving, and I have the wine {{w.name}}.
    call: get_wine(wine=w.name)
    think: The prices are {{r1.retail_price}} and {{r1.trade_price}} and two dozen is 24, so I must subtract and multiply.
    calc: ({{r1.retail_price}} - {{r1.trade_price}}) * 24
    think: That is the saving, so I can answer.
    say: She saves {{r2|round(2)}}.
  - |
    kind: math
    pick g: growers
    let n: choice(90, 150, 210)
    user: {{g.name}} spent {{n}} min mending 3 fences, what do i owe
    think: I need the hourly rate to work out the wage, and I have the grower {{g.name}}.
    call: get_grower(name=g.name)
    think: The rate is {{r1.hourly_rate}} an hour and the time is {{n}} minutes, so I must divide the minutes by 60 and multiply.
    calc: {{n}} / 60 * {{r1.hourly_rate}}
    think: That is the wage, so I can answer.
    say: You owe {{r2|round(2)}}.
  - |
    kind: stateful
    pick w: wines
    user: an importer just took every last bottle of {{w.name}}! ring it up
    think: I need the stock before I can record the sale, and I have the wine {{w.name}}.
    call: get_wine(wine=w.name)
    think: The stock is {{r1.bottles}} bottles, so I must record that many as sold.
    call: sell_bottles(wine=w.name, count=r1.bottles)
    think: That is done, so I can answer.
    say: I recorded the sale of all {{r1.bottles}} bottles of {{w.name}}.
  - |
    kind: stateful
    pick p: plots
    offer: get_grower
    user: Plot {{p.name}} is ripe, get pickers in for 2027-09-21. Who's its grower, so I can warn them?
    think: I need to book the picking and then find the grower, and I have the plot {{p.name}} and the date 2027-09-21.
    call: book_picking(plot=p.name, day='2027-09-21')
    think: That is done, but I still need the grower.
    call: get_plot(name=p.name)
    think: I have the grower, so I can answer.
    say: Picking is booked as {{r1.booking}}, and the grower is {{r2.grower}}.
  - |
    kind: mend
    user: how strong is the Heron
    think: I need the strength, and I have the wine Heron.
    wrong: get_wine(wine='Heron')
    think: Heron was not found that way, so I must search.
    call: list_wines()
    think: I have the wine Old Heron but still need its strength.
    call: get_wine(wine='Old Heron')
    think: I have the strength, so I can answer.
    say: Old Heron is {{r3.abv}}% alcohol.
  - |
    kind: chain
    pick w: wines
    user: lot {{w.lot}}: shop price, and what do i cook with it
    think: I need the retail price and a food match, and I have the wine lot {{w.lot}}.
    call: get_wine(wine=w.lot)
    think: I have the price and the wine {{r1.name}} but still need its food match.
    call: get_tasting_note(wine=r1.name)
    think: I have the price and the food match, so I can answer.
    say: {{r1.name}} costs {{r1.retail_price}} and goes with {{find(notes, wine=w.name).dish}}.
  - |
    kind: no_tool
    offer: sell_bottles, book_picking
    user: how many ordinary bottles make a magnum
    think: I need the size of a magnum, which takes no tool.
    say: A magnum holds two ordinary bottles.
