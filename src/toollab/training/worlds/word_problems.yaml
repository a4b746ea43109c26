tables: {}
tools: {}
scripts:
  - |
    kind: math
    let a: rand(112,989)
    let b: rand(13,97)
    user: {{a}}*{{b}} || What is {{a}} multiplied by {{b}}?
    think: I need the product, so I must multiply {{a}} by {{b}}.
    calc: {{a}} * {{b}}
    think: That is the product, so I can answer.
    say: {{a}} × {{b}} is {{r1}}.
  - |
    kind: math
    let a: rand(6,49)
    let b: rand(6,49)
    user: whats {{a}} plus {{b}} || Quick one: {{a}} + {{b}}
    think: I need the sum, so I must add {{a}} and {{b}}.
    calc: {{a}} + {{b}}
    think: That is the sum, so I can answer.
    say: It's {{r1}}.
  - |
    kind: math
    let a: rand(1000,9999)
    let b: rand(100,999)
    user: Subtract {{b}} from {{a}}. || how much bigger is {{a}} than {{b}}
    think: I need the difference, so I must take {{b}} from {{a}}.
    calc: {{a}} - {{b}}
    think: That is the difference, so I can answer.
    say: The difference is {{r1}}.
  - |
    kind: math
    let a: rand(100,999)
    let b: choice(3,7,9,11,13)
    user: {{a}} divided by {{b}}, to two decimals || Work out {{a}}/{{b}} and round to 2 places.
    think: I need the quotient, so I must divide {{a}} by {{b}}.
    calc: {{a}} / {{b}}
    think: That is the quotient, so I can answer.
    say: It's {{'%.2f'|format(r1)}}.
  - |
    kind: math
    let a: rand(3,90)*20
    let p: choice(5,12,15,18,35,40)
    user: {{p}}% of {{a}}? || Can you tell me what {{p}} percent of {{a}} is
    think: I need the percentage, so I must multiply {{a}} by {{p / 100}}.
    calc: {{a}} * {{p / 100}}
    think: That is the percentage, so I can answer.
    say: {{p}}% of {{a}} is {{'%g'|format(r1)}}.
  - |
    kind: math
    let a: rand(30,240)
    let p: choice(10,15,20,25,30)
    user: A ${{a}} coat is {{p}}% off. What do I pay? || saw a size 12 coat for ${{a}}, sale says {{p}} percent off, final price?
    think: I need the sale price, so I must take {{p}}% off the {{a}} dollars.
    calc: {{a}} * (1 - {{p / 100}})
    think: That is the sale price, so I can answer.
    say: You pay ${{'%.2f'|format(r1)}}.
  - |
    kind: math
    let a: rand(60,260)
    let p: choice(10,15,18,20)
    let n: rand(3,7)
    user: Bill is ${{a}}, we tip {{p}}% and split it {{n}} ways. How much each? || {{n}} of us at table 9 owe ${{a}} plus a {{p}}% tip. What's my share?
    think: I need each share with the tip, so I must add {{p}}% to the {{a}} bill and divide by the {{n}} people.
    calc: {{a}} * (1 + {{p / 100}}) / {{n}}
    think: That is each share with the tip, so I can answer.
    say: Each of you pays ${{'%.2f'|format(r1)}}.
  - |
    kind: math
    let n: rand(2,7)
    let p: choice(1.25,2.4,3.75,4.6,5.15)
    user: I get {{n}} pens at £{{p}} each and pay with a £50 note. Change? || change from £50 for {{n}} pens costing £{{p}} apiece
    think: I need the change, so I must multiply the {{n}} pens by {{p}} and take that from 50.
    calc: 50 - {{n}} * {{p}}
    think: That is the change, so I can answer.
    say: Your change is £{{'%.2f'|format(r1)}}.
  - |
    kind: math
    let a: rand(2,9)
    let b: rand(11,28)
    let c: rand(2,12)
    let d: rand(4,9)
    user: {{a}} shirts at €{{b}} and {{c}} pairs of socks at €{{d}}, total? || João buys {{a}} shirts for €{{b}} each, plus {{c}} pairs of socks for €{{d}} a pair. What does he spend?
    think: I need the total, so I must multiply the {{a}} shirts by {{b}} and the {{c}} pairs by {{d}}, and add.
    calc: {{a}} * {{b}} + {{c}} * {{d}}
    think: That is the total, so I can answer.
    say: The total is €{{r1}}.
  - |
    kind: math
    let a: rand(50,99)
    let b: rand(50,99)
    let c: rand(50,99)
    let d: rand(50,99)
    user: average of {{a}}, {{b}}, {{c}}, {{d}} to 1 decimal || I scored {{a}}, {{b}}, {{c}} and {{d}} in year 8. What's my mean, to one decimal place?
    think: I need the average, so I must add {{a}}, {{b}}, {{c}} and {{d}} and divide by 4.
    calc: ({{a}} + {{b}} + {{c}} + {{d}}) / 4
    think: That is the average, so I can answer.
    say: The average is {{'%.1f'|format(r1)}}.
  - |
    kind: math
    let h: rand(2,6)
    let d: h*rand(45,95)
    user: A van covers {{d}} km in {{h}} hours. Average speed? || drove {{h}} hours, did {{d}} km, how fast was that
    think: I need the speed, so I must divide the {{d}} km by the {{h}} hours.
    calc: {{d}} / {{h}}
    think: That is the speed, so I can answer.
    say: The average speed is {{'%g'|format(r1)}} km/h.
  - |
    kind: math
    let n: rand(3,12)
    let m: choice(15,30,45,90)
    user: I practise cello {{m}} minutes a day for {{n}} days. How many hours is that? || {{n}} lessons of {{m}} min = how many hours
    think: I need the total hours, so I must multiply {{n}} by the {{m}} minutes and divide by 60.
    calc: {{n}} * {{m}} / 60
    think: That is the total hours, so I can answer.
    say: That is {{'%g'|format(r1)}} hours.
  - |
    kind: math
    let a: rand(40,90)
    let b: a+rand(5,38)
    user: Our choir grew from {{a}} to {{b}} singers. Percent increase, to one decimal? || % change from {{a}} to {{b}}, 1 dp
    think: I need the percentage increase, so I must take {{a}} from {{b}}, divide by {{a}} and multiply by 100.
    calc: ({{b}} - {{a}}) / {{a}} * 100
    think: That is the percentage increase, so I can answer.
    say: That is an increase of {{'%.1f'|format(r1)}}%.
  - |
    kind: math
    let t: choice(40,60,75,80,120)
    let a: t-rand(3,22)
    user: got {{a}} out of {{t}}, nearest whole percent? || What percentage is {{a}} of {{t}}? Round to a whole number.
    think: I need the percentage, so I must divide {{a}} by {{t}} and multiply by 100.
    calc: {{a}} / {{t}} * 100
    think: That is the percentage, so I can answer.
    say: That is {{'%.0f'|format(r1)}}%.
  - |
    kind: math
    let a: rand(120,400)
    let b: rand(20,80)
    let c: rand(15,60)
    user: A farmer with 2 dogs has {{a}} sheep, sells {{b}} and buys {{c}}. How many sheep now? || start with {{a}} sheep, {{b}} sold, {{c}} bought. flock size?
    think: I need the new count, so I must take the {{b}} sold from {{a}} and add the {{c}} bought.
    calc: {{a}} - {{b}} + {{c}}
    think: That is the new count, so I can answer.
    say: There are now {{r1}} sheep.
  - |
    kind: math
    let w: rand(13,29)
    let h: rand(20,38)
    let x: rand(2,9)
    user: I earn ${{w}} an hour. This week I did {{h}} normal hours and {{x}} at double pay. What do I get? || pay for {{h}}h at ${{w}} plus {{x}}h overtime at double rate
    think: I need the pay, so I must multiply the {{h}} hours by {{w}} and add the {{x}} hours at twice that rate.
    calc: {{h}} * {{w}} + {{x}} * {{w}} * 2
    think: That is the pay, so I can answer.
    say: You earn ${{r1}}.
  - |
    kind: math
    let n: rand(3,8)
    let c: n*rand(3,14)
    let m: rand(9,25)
    user: If {{n}} plants cost ${{c}}, what do {{m}} cost? || paid ${{c}} for {{n}} plants, neighbour wants {{m}} of the same, how much
    think: I need the scaled cost, so I must divide {{c}} by the {{n}} plants and multiply by {{m}}.
    calc: {{c}} / {{n}} * {{m}}
    think: That is the scaled cost, so I can answer.
    say: {{m}} plants cost ${{'%g'|format(r1)}}.
  - |
    kind: math
    let a: rand(12,95)
    let b: rand(11,60)
    user: Wie viel ist {{a}} mal {{b}}? || Rechne bitte {{a}} x {{b}} aus.
    think: I need the product, so I must multiply {{a}} by {{b}}.
    calc: {{a}} * {{b}}
    think: That is the product, so I can answer.
    say: {{a}} mal {{b}} ist {{r1}}.
  - |
    kind: math
    let k: rand(4,9)
    let a: k*rand(12,60)
    user: Reparto {{a}} canicas entre {{k}} niños. ¿Cuántas le tocan a cada uno? || {{a}} canicas para {{k}} niños, cuantas por niño
    think: I need each share, so I must divide the {{a}} marbles by the {{k}} children.
    calc: {{a}} / {{k}}
    think: That is each share, so I can answer.
    say: A cada niño le tocan {{'%g'|format(r1)}} canicas.
  - |
    kind: math
    let a: rand(13,99)
    let b: rand(10,150)
    user: square {{a}} and take off {{b}} || What is {{a}} squared minus {{b}}?
    think: I need the result, so I must multiply {{a}} by itself and take off {{b}}.
    calc: {{a}} * {{a}} - {{b}}
    think: That is the result, so I can answer.
    say: The result is {{r1}}.
  - |
    kind: math
    let a: rand(5,60)*8
    let n: choice(3,5,7)
    user: {{n}}/8 of the {{a}} pupils walk to school. How many don't? || School of {{a}} pupils, {{n}} eighths walk. How many come some other way?
    think: I need the number who do not walk, so I must take {{n}} eighths of the {{a}} pupils from {{a}}.
    calc: {{a}} - {{a}} * {{n}} / 8
    think: That is the number who do not walk, so I can answer.
    say: {{'%g'|format(r1)}} pupils don't walk.
  - |
    kind: parallel
    let a: rand(21, 99)
    let b: rand(21, 99)
    let c: rand(21, 99)
    let d: rand(21, 99)
    user: Two sums: {{a}} x {{b}}, and {{c}} x {{d}}. || what are {{a}}*{{b}} and {{c}}*{{d}}
    think: I need both products, so I must multiply {{a}} by {{b}} and {{c}} by {{d}}.
    calc: {{a}} * {{b}}
    calc: {{c}} * {{d}}
    think: Those are both products, so I can answer.
    say: {{a}} × {{b}} is {{r1}}, and {{c}} × {{d}} is {{r2}}.
  - |
    kind: follow_up
    let a: rand(15, 95)
    let n: rand(6, 30)
    let c: rand(20, 85)
    user: I save ${{a}} a week. How much after {{n}} weeks? || {{n}} weeks of putting away ${{a}} makes what
    think: I need the total saved, so I must multiply the {{a}} a week by the {{n}} weeks.
    calc: {{a}} * {{n}}
    think: That is the total, so I can answer.
    say: You'll have ${{r1}}.
    user: and if I spend {{c}} of it? || Take ${{c}} off that.
    think: I need what is left, so I must take the {{c}} spent from {{r1}}.
    calc: {{r1}} - {{c}}
    think: That is what is left, so I can answer.
    say: You'd have ${{r2}} left.
  - |
    kind: rule
    let a: rand(12, 80)
    let b: rand(12, 80)
    let c: rand(3, 12)
    system: Answer with the number only. || You check homework. Output just the final figure, no words.
    user: {{c}} times the sum of {{a}} and {{b}} || Each of {{c}} boxes holds {{a}} red and {{b}} blue beads. How many beads?
    think: I need the result, so I must add {{a}} and {{b}} and multiply by {{c}}.
    calc: {{c}} * ({{a}} + {{b}})
    think: That is the result, so I can answer.
    say: {{r1}}
  - |
    kind: ask
    let a: rand(4, 40) * 10
    pick p: [5, 8, 12, 19]
    user: Add my local tax to ${{a}}. || whats ${{a}} with tax
    think: I need the price with tax, and I have the price but no tax rate, so I must ask.
    say: What is the tax rate?
    user: {{p}}% || it's {{p}} percent here
    think: I need the price with tax, so I must add {{p}}% to the {{a}} dollars.
    calc: {{a}} * (1 + {{p / 100}})
    think: That is the price, so I can answer.
    say: With tax it comes to ${{'%.2f'|format(r1)}}.
