tables:
  lots:
    - [lotNo, title, consignor, sale, estimate, reserve, topBid]
    - [L-118, Winter Ferry, Ashcombe, Candlemas, 2400, 1900, 1450.5]
    - [L-204, The Blue Heron, Villiers Grey, Meridian, 5200, 4100, 3825]
    - [L-331, Lady Orla, Okonkwo, Gilded Age, 880, 700, 512.5]
    - [L-467, Two Pomegranates, Hartnell, Michaelmas, 3100, 2650, 2210]
  sales:
    - [name, auctioneer, viewingDay, saleDay, buyerPremiumPct, sellerCommissionPct]
    - [Candlemas, Beatrix Hale, '2027-02-01', '2027-02-04', 22.5, 12.5]
    - [Meridian, Anil Thakur, '2027-03-15', '2027-03-18', 25, 10]
    - [Gilded Age, Solène Marchand, '2027-05-10', '2027-05-12', 18.5, 15]
    - [Michaelmas, Tobias Wren, '2027-09-27', '2027-09-29', 20, 11.5]
  auctioneers:
    - [name, speciality, directLine, assistantLine, yearsWithHouse]
    - [Beatrix Hale, British pictures, 555-0611, 555-0619, 17]
    - [Anil Thakur, Asian ceramics, 555-0724, 555-0728, 9]
    - [Solène Marchand, bronzes, 555-0833, 555-0837, 12]
    - [Tobias Wren, old masters, 555-0942, 555-0946, 23]
  notes:
    - [lotNo, text, flaw, gist]
    - [L-118, The canvas was relined long ago. There is a small tear in the sky. The frame is original., a small tear in the sky, the canvas is relined and slightly torn but the frame is original]
    - [L-204, The glaze is bright throughout. A hairline crack runs from the rim. No restoration shows under lamplight., a hairline crack from the rim, it is bright and unrestored but has a hairline crack]
    - [L-331, The patina is rich and even. One finger is missing from the left hand. The foundry mark is crisp. The base is later., a missing finger on the left hand, it has a fine patina and a crisp mark but lacks a finger and has a later base]
    - [L-467, The panel is flat and stable. The varnish has yellowed. The signature is legible., yellowed varnish, the panel is stable and signed but its varnish has yellowed]
tools:
  fetchLot:
    doc: Retrieves the catalogue entry for a single lot, given the lot number that is printed in the catalogue.
    params: {lotNo: str | A lot number such as L-100}
    returns: find(lots, lotNo=lotNo)
  fetchSale:
    doc: Retrieves the particulars of a named sale, including its dates, its auctioneer and the percentages that the house charges.
    params: {saleName: str}
    returns: find(sales, name=saleName)
  fetchAuctioneer:
    doc: Retrieves the profile of one of the house's auctioneers.
    params: {fullName: str}
    returns: find(auctioneers, name=fullName)
  searchCatalogue:
    doc: Searches the catalogue by a work's title and returns the matching lot numbers.
    params: {title: str}
    returns: only(where(lots, title=title), 'lotNo', 'title')
  conditionReport:
    doc: Returns the specialist's remarks on the condition of a lot.
    params: {lotNo: str}
    returns: |
      {'lotNo': lotNo, 'remarks': find(notes, lotNo=lotNo).text}
  placeBid:
    doc: Places a binding bid on a lot.
    changes: true
    params: {lotNo: str, amount: float}
    returns: |
      only(update(find(lots, lotNo=lotNo), topBid=amount), 'lotNo', 'topBid', 'sale') if amount > find(lots, lotNo=lotNo).topBid else fail('The bid must beat the top bid.')
  reserveSeat:
    doc: Reserves a seat in the room for a sale.
    changes: true
    params: {saleName: str, area: floor/balcony = floor}
    returns: |
      {'sale': find(sales, name=saleName).name, 'area': area, 'paddle': rand(100, 480)}
scripts:
  - |
    kind: chain
    pick l: lots
    offer: reserveSeat
    user: When is the viewing for the sale that includes {{l.lotNo}}? || Would you tell me the viewing day of {{l.lotNo}}'s sale?
    think: I need the sale's viewing day, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the sale {{r1.sale}} but still need its viewing day.
    call: fetchSale(saleName=r1.sale)
    think: I have the viewing day, so I can answer.
    say: Viewing for the {{r2.name}} sale is on {{r2.viewingDay}}.
  - |
    kind: chain
    pick l: lots
    offer: searchCatalogue
    user: Might I have the direct line of the auctioneer selling {{l.lotNo}}? || I should like to ring the auctioneer for {{l.lotNo}} directly. What is the number?
    think: I need the auctioneer's direct line, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the sale {{r1.sale}} but still need its auctioneer's direct line.
    call: fetchSale(saleName=r1.sale)
    think: I have the auctioneer {{r2.auctioneer}} but still need their direct line.
    call: fetchAuctioneer(fullName=r2.auctioneer)
    think: I have the direct line, so I can answer.
    say: {{r3.name}}'s direct line is {{r3.directLine}}.
  - |
    kind: chain
    pick l: lots
    offer: fetchAuctioneer
    user: On what day does the work called {{l.title}} go under the hammer? || Kindly find the date of the sale with the piece {{l.title}} in it.
    think: I need the work's sale day, but I have no lot number, so I must search.
    call: searchCatalogue(title=l.title)
    think: I have the lot {{r1[0].lotNo}} but still need its sale day.
    call: fetchLot(lotNo=r1[0].lotNo)
    think: I have the sale {{r2.sale}} but still need its day.
    call: fetchSale(saleName=r2.sale)
    think: I have the day, so I can answer.
    say: {{l.title}} will be sold on {{r3.saleDay}}.
  - |
    kind: chain
    pick s: sales
    offer: fetchLot
    user: What does the auctioneer of the {{s.name}} sale specialise in? || Do you know the speciality of the auctioneer taking {{s.name}}?
    think: I need the auctioneer's speciality, and I have the sale {{s.name}}.
    call: fetchSale(saleName=s.name)
    think: I have the auctioneer {{r1.auctioneer}} but still need their speciality.
    call: fetchAuctioneer(fullName=r1.auctioneer)
    think: I have the speciality, so I can answer.
    say: {{r2.name}} specialises in {{r2.speciality}}.
  - |
    kind: chain
    pick l: lots
    offer: placeBid, fetchAuctioneer
    user: If {{l.lotNo}} has not yet met its reserve, tell me who the auctioneer is. || Should bidding on {{l.lotNo}} be below the reserve, I'd like the auctioneer's name.
    think: I need the auctioneer if the reserve is unmet, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the sale {{r1.sale}} but still need its auctioneer, as {{r1.topBid}} is under {{r1.reserve}}.
    call: fetchSale(saleName=r1.sale)
    think: I have the auctioneer, so I can answer.
    say: The top bid of {{r1.topBid}} is below the reserve of {{r1.reserve}}, and the auctioneer is {{r2.auctioneer}}.
  - |
    kind: math
    pick l: lots
    offer: placeBid
    user: Were I to win {{l.lotNo}} at its estimate, what would I pay with the buyer's premium? || What would it cost to buy {{l.lotNo}} at the estimate, premium included?
    think: I need the estimate and buyer's premium to work out the price, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the sale {{r1.sale}} but still need its buyer's premium.
    call: fetchSale(saleName=r1.sale)
    think: The estimate is {{r1.estimate}} and the premium is {{r2.buyerPremiumPct}}%, so I must add that percentage on.
    calc: {{r1.estimate}} * (1 + {{r2.buyerPremiumPct}} / 100)
    think: That is the total, so I can answer.
    say: You would pay {{round(r3, 2)}}.
  - |
    kind: math
    pick s: sales
    let n: choice(1250, 3480, 7600)
    offer: fetchLot
    user: If my clock fetches {{n}} in the {{s.name}} sale, what do I keep after commission? || I am selling in the {{s.name}} sale. What is left of {{n}} once the seller's commission is taken?
    think: I need the seller's commission to work out the proceeds, and I have the sale {{s.name}}.
    call: fetchSale(saleName=s.name)
    think: The commission is {{r1.sellerCommissionPct}}%, so I must take that percentage off {{n}}.
    calc: {{n}} * (1 - {{r1.sellerCommissionPct}} / 100)
    think: That is the amount kept, so I can answer.
    say: You would keep {{round(r2, 2)}}.
  - |
    kind: math
    pick l: lots
    offer: placeBid
    user: How far must bidding on {{l.lotNo}} climb to meet the reserve? || By how much is {{l.lotNo}} shy of its reserve?
    think: I need the reserve and top bid to work out the gap, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: The reserve is {{r1.reserve}} and the top bid is {{r1.topBid}}, so I must subtract.
    calc: {{r1.reserve}} - {{r1.topBid}}
    think: That is the difference, so I can answer.
    say: Bidding must rise by {{r2}}.
  - |
    kind: math
    pick a, b: lots
    offer: fetchSale
    user: I own half of {{a.lotNo}} and all of {{b.lotNo}}. What is my share worth at the estimates? || Please total half the estimate of {{a.lotNo}} and the whole estimate of {{b.lotNo}}.
    think: I need both estimates to work out the share's total value, and I have the lots {{a.lotNo}} and {{b.lotNo}}.
    call: fetchLot(lotNo=a.lotNo)
    call: fetchLot(lotNo=b.lotNo)
    think: The estimates are {{r1.estimate}} and {{r2.estimate}}, so I must halve the first and add the second.
    calc: {{r1.estimate}} / 2 + {{r2.estimate}}
    think: That is the total, so I can answer.
    say: It comes to {{r3}}.
  - |
    kind: stateful
    pick l: lots
    let n: l.reserve + choice(50, 150, 300)
    offer: reserveSeat
    user: Please bid {{n}} on {{l.lotNo}}. || Put me down for {{n}} on {{l.lotNo}}, would you?
    think: I need to place the bid, and I have the lot {{l.lotNo}} and the amount {{n}}.
    call: placeBid(lotNo=l.lotNo, amount=n)
    think: That is done, so I can answer.
    say: Your bid of {{n}} leads on {{l.lotNo}} in the {{r1.sale}} sale.
    user: And when is that sale held? || Splendid. What day is the sale itself?
    think: I need the sale day, and I have the sale {{r1.sale}}.
    call: fetchSale(saleName=r1.sale)
    think: I have the day, so I can answer.
    say: It is held on {{r2.saleDay}}.
  - |
    kind: stateful
    pick l: lots
    offer: fetchSale
    user: Bid exactly the reserve on {{l.lotNo}}, please. || Whatever the reserve on {{l.lotNo}} may be, bid that for me.
    think: I need the reserve before I can bid, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: The reserve is {{r1.reserve}}, so I must bid that.
    call: placeBid(lotNo=l.lotNo, amount=r1.reserve)
    think: That is done, so I can answer.
    say: I have bid {{r2.topBid}} on {{l.lotNo}}.
  - |
    kind: stateful
    pick s: sales
    offer: fetchSale
    user: Reserve me a balcony seat at the {{s.name}} sale and tell me my paddle number. || A balcony seat for the {{s.name}} sale, please. Which paddle shall I have?
    think: I need to reserve a seat and get the paddle number, and I have the sale {{s.name}}.
    call: reserveSeat(saleName=s.name, area='balcony')
    think: That is done, so I can answer.
    say: Your balcony seat is reserved, with paddle {{r1.paddle}}.
  - |
    kind: ask
    pick l: lots
    offer: placeBid, fetchLot
    user: Please place a bid on {{l.lotNo}}. || I must have {{l.lotNo}}. Do put in a bid.
    think: I need to place the bid, and I have the lot {{l.lotNo}} but no amount, so I must ask.
    say: How much would you like to bid on {{l.lotNo}}?
  - |
    kind: ask
    offer: reserveSeat, fetchSale
    user: Reserve me a balcony seat, please. || I should like a seat on the balcony for the sale.
    think: I need to reserve a seat, but I have no sale name, so I must ask.
    say: For which sale would you like the seat?
  - |
    kind: mend
    pick s: sales
    user: What is the assistant's number for {{s.name}}? || I was told to ring the assistant's line for {{s.name}}. Have you got it?
    think: I need the assistant's line, and I have the auctioneer {{s.name}}.
    wrong: fetchAuctioneer(fullName=s.name)
    think: {{s.name}} was not found that way, so it may be a sale.
    call: fetchSale(saleName=s.name)
    think: I have the auctioneer {{r2.auctioneer}} but still need their assistant's line.
    call: fetchAuctioneer(fullName=r2.auctioneer)
    think: I have the number, so I can answer.
    say: {{r3.name}} takes that sale, and their assistant is on {{r3.assistantLine}}.
  - |
    kind: not_found
    let x: choice('L-119', 'L-520', 'L-876')
    offer: searchCatalogue
    user: What is the estimate on {{x}}? || Could you give me the estimate for lot {{x}}?
    think: I need the estimate, and I have the lot {{x}}.
    call: fetchLot(lotNo=x)
    think: {{x}} was not found, so I must say so.
    say: I could not find lot {{x}} in the catalogue.
  - |
    kind: text
    pick n: notes
    offer: placeBid, fetchLot
    user: Is there any damage to {{n.lotNo}}? || Before I bid, what fault did the specialist find in {{n.lotNo}}?
    think: I need the reported damage, and I have the lot {{n.lotNo}}.
    call: conditionReport(lotNo=n.lotNo)
    think: I have the report, so I can answer.
    say: The specialist notes {{n.flaw}}.
  - |
    kind: text
    pick n: notes
    offer: placeBid
    user: Briefly, what condition is {{n.lotNo}} in? || Do summarise the condition report on {{n.lotNo}}.
    think: I need a summary of the condition, and I have the lot {{n.lotNo}}.
    call: conditionReport(lotNo=n.lotNo)
    think: I have the report, so I can answer.
    say: The report says {{n.gist}}.
  - |
    kind: parallel
    pick s: sales
    offer: fetchSale
    user: Reserve one floor seat and one balcony seat for the {{s.name}} sale. || For the {{s.name}} sale, book me a seat on the floor and my niece one on the balcony.
    think: I need to reserve both seats, and I have the sale {{s.name}}.
    call: reserveSeat(saleName=s.name, area='floor')
    call: reserveSeat(saleName=s.name, area='balcony')
    think: That is done, so I can answer.
    say: Both are reserved, with paddle {{r1.paddle}} on the floor and {{r2.paddle}} on the balcony.
  - |
    kind: no_tool
    pick w: [['a reserve', 'the lowest price that the seller will accept'], ['provenance', 'the record of who has owned an object'], ['a hammer price', 'the winning bid before any fees']]
    offer: fetchLot, searchCatalogue
    user: What is meant by {{w[0]}} at an auction? || Forgive my ignorance, but what is {{w[0]}}?
    think: I need the meaning of {{w[0]}}, which takes no tool.
    say: It is {{w[1]}}.
  - |
    kind: math
    pick l: lots
    offer: placeBid
    user: if {{l.lotNo}} only just scrapes its reserve what does the seller walk away with
    think: I need the reserve and seller's commission to work out the proceeds, and I have the lot {{l.lotNo}}.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the sale {{r1.sale}} but still need its seller's commission.
    call: fetchSale(saleName=r1.sale)
    think: The reserve is {{r1.reserve}} and the commission is {{r2.sellerCommissionPct}}%, so I must take that percentage off.
    calc: {{r1.reserve}} * (1 - {{r2.sellerCommissionPct}} / 100)
    think: That is the amount kept, so I can answer.
    say: The seller keeps {{round(r3, 2)}}.
  - |
    kind: math
    let n: choice(2400, 3600)
    offer: fetchLot
    user: My vase should make {{n}}. How much more do I keep selling in the Meridian sale than in Gilded Age?
    think: I need both seller's commissions to work out the saving, and I have the sales Meridian and Gilded Age.
    call: fetchSale(saleName='Meridian')
    call: fetchSale(saleName='Gilded Age')
    think: The commissions are {{r2.sellerCommissionPct}}% and {{r1.sellerCommissionPct}}%, so I must subtract.
    calc: {{r2.sellerCommissionPct}} - {{r1.sellerCommissionPct}}
    think: That is the gap in percent, but I still need the money, so I must take that percentage of {{n}}.
    calc: {{n}} * {{r3}} / 100
    think: That is the saving, so I can answer.
    say: You keep {{r4}} more in Meridian.
  - |
    kind: math
    pick a: auctioneers
    user: {{a.name}} gets 3 bottles for each year of service, and has 8 already. how many are owed
    think: I need the years of service to work out the bottles owed, and I have the auctioneer {{a.name}}.
    call: fetchAuctioneer(fullName=a.name)
    think: The service is {{r1.yearsWithHouse}} years, so I must multiply by 3 and take off the 8 given.
    calc: {{r1.yearsWithHouse}} * 3 - 8
    think: That is the number owed, so I can answer.
    say: {{a.name}} is owed {{r2}} bottles.
  - |
    kind: stateful
    pick s: sales
    offer: fetchAuctioneer
    user: I'm coming to {{s.name}} after all, balcony please. who's taking the sale?
    think: I need to reserve a balcony seat and then find the auctioneer, and I have the sale {{s.name}}.
    call: reserveSeat(saleName=s.name, area='balcony')
    think: That is done, but I still need the auctioneer.
    call: fetchSale(saleName=s.name)
    think: I have the auctioneer, so I can answer.
    say: Your balcony seat is reserved, and {{r2.auctioneer}} takes the sale.
  - |
    kind: stateful
    pick l: lots
    offer: placeBid
    user: bid 400 on {{l.lotNo}}. if it bounces tell me what I have to beat
    think: I need to place a bid, and I have the lot {{l.lotNo}} and the amount 400.
    wrong: placeBid(lotNo=l.lotNo, amount=400)
    think: That was refused, but I still need the top bid.
    call: fetchLot(lotNo=l.lotNo)
    think: I have the top bid, so I can answer.
    say: The bid of 400 was refused, as you must beat {{r2.topBid}}.
  - |
    kind: mend
    pick l: lots
    offer: fetchSale
    user: reserve price on {{l.title}}?
    think: I need the reserve, and I have the lot {{l.title}}.
    wrong: fetchLot(lotNo=l.title)
    think: {{l.title}} was not found that way, so I must search.
    call: searchCatalogue(title=l.title)
    think: I have the lot {{r2[0].lotNo}} but still need its reserve.
    call: fetchLot(lotNo=r2[0].lotNo)
    think: I have the reserve, so I can answer.
    say: {{l.title}}, lot {{r3.lotNo}}, has a reserve of {{r3.reserve}}.
  - |
    kind: parallel
    pick n: notes
    offer: fetchSale
    user: who put {{n.lotNo}} up for sale, and is anything wrong with it?
    think: I need the consignor and any damage, and I have the lot {{n.lotNo}}.
    call: fetchLot(lotNo=n.lotNo)
    call: conditionReport(lotNo=n.lotNo)
    think: I have the consignor and the damage, so I can answer.
    say: {{r1.consignor}} consigned it, and it has {{n.flaw}}.
  - |
    kind: ask
    pick l: lots
    offer: placeBid, fetchLot
    user: paddle 212 here, put in another bid on {{l.lotNo}}
    think: I need to place a bid, and I have the lot {{l.lotNo}} but no amount, so I must ask.
    say: How much would you like to bid on {{l.lotNo}}?
