own_arithmetic: true
tables: {}
tools:
  add:
    doc: Add two numbers.
    params: {a: float, b: float}
    returns: round(a + b, 6)
  subtract:
    doc: Subtract b from a.
    params: {a: float, b: float}
    returns: round(a - b, 6)
  multiply:
    doc: Multiply two numbers.
    params: {a: float, b: float}
    returns: round(a * b, 6)
  divide:
    doc: Divide a by b.
    params: {a: float, b: float}
    returns: |
      fail('division by zero') if b == 0 else ((a // b) if a % b == 0 else round(a / b, 4))
scripts:
  - |
    kind: single
    let a: rand(23, 980)
    let b: rand(12, 97)
    user: {{a}} times {{b}}? || A hall has {{b}} rows of {{a}} tiles. How many is that?
    think: I need the product, and I have the figures.
    call: multiply(a=a, b=b)
    think: I have the product, so I can answer.
    say: That makes {{r1}}.
  - |
    kind: single
    let a: rand(500, 9000)
    let b: rand(20, 480)
    user: Take {{b}} away from {{a}}. || whats {{b}} less than {{a}}
    think: I need the difference, and I have the figures.
    call: subtract(a=a, b=b)
    think: I have the difference, so I can answer.
    say: It's {{r1}}.
  - |
    kind: chain
    let a: rand(12, 90)
    let b: rand(12, 90)
    let c: rand(3, 19)
    user: Add {{a}} and {{b}}, then multiply by {{c}}. || ({{a}}+{{b}})*{{c}}
    think: I need the multiplied sum, and I have the figures.
    call: add(a=a, b=b)
    think: I have the sum but still need the product.
    call: multiply(a=r1, b=c)
    think: I have the product, so I can answer.
    say: The result is {{r2}}.
  - |
    kind: chain
    let n: rand(3, 9)
    let p: rand(3, 11)
    user: I buy {{n}} notebooks at ${{p}} each and hand over $100. What's my change? || change from 100 dollars for {{n}} notebooks, {{p}} dollars apiece
    think: I need the change, and I have the figures.
    call: multiply(a=n, b=p)
    think: I have the cost but still need the change.
    call: subtract(a=100, b=r1)
    think: I have the change, so I can answer.
    say: Your change is ${{r2}}.
  - |
    kind: math
    let k: rand(3, 8)
    let n: k * rand(2, 4)
    let m: rand(12, 40)
    let x: k * rand(1, 4)
    user: Amara, who is 11, has {{n}} bags of {{m}} marbles. She loses {{x}} and shares the rest among {{k}} friends. How many does each get? || {{n}} bags, {{m}} marbles per bag, {{x}} get lost, rest split between {{k}} kids. how many each
    think: I need each share, and I have the figures.
    call: multiply(a=n, b=m)
    think: I have the total but still need what is left.
    call: subtract(a=r1, b=x)
    think: I have what is left but still need each share.
    call: divide(a=r2, b=k)
    think: I have the share, so I can answer.
    say: Each gets {{r3}} marbles.
  - |
    kind: math
    let a: rand(2, 9)
    let b: rand(12, 25)
    let c: rand(2, 14)
    let d: rand(5, 11)
    user: {{a}} adults at €{{b}} and {{c}} children at €{{d}}. Total? || The zoo charges €{{b}} per adult and €{{d}} per child. We are {{a}} adults and {{c}} children, so what do we pay?
    think: I need the total, and I have the figures.
    call: multiply(a=a, b=b)
    call: multiply(a=c, b=d)
    think: I have both costs but still need their sum.
    call: add(a=r1, b=r2)
    think: I have the sum, so I can answer.
    say: You pay €{{r3}} in total.
  - |
    kind: parallel
    let a: rand(120, 900)
    let b: rand(11, 99)
    user: Give me the sum, difference and product of {{a}} and {{b}}. || {{a}}+{{b}}, {{a}}-{{b}} and {{a}}x{{b}} please
    think: I need the sum, difference and product, and I have the figures.
    call: add(a=a, b=b)
    call: subtract(a=a, b=b)
    call: multiply(a=a, b=b)
    think: I have all three, so I can answer.
    say: The sum is {{r1}}, the difference is {{r2}} and the product is {{r3}}.
  - |
    kind: math
    let a: rand(40, 99)
    let b: rand(40, 99)
    user: average of {{a}} and {{b}} || Which number lies exactly halfway between {{a}} and {{b}}?
    think: I need the average, and I have the figures.
    call: add(a=a, b=b)
    think: I have the sum but still need half of it.
    call: divide(a=r1, b=2)
    think: I have the average, so I can answer.
    say: It's {{r2}}.
  - |
    kind: follow_up
    let b: rand(6, 24)
    let a: b * rand(11, 60)
    let c: rand(13, 200)
    user: How many times does {{b}} go into {{a}}? || {{a}} / {{b}}
    think: I need the quotient, and I have the figures.
    call: divide(a=a, b=b)
    think: I have the quotient, so I can answer.
    say: {{a}} divided by {{b}} is {{r1}}.
    user: plus {{c}} || Now add {{c}} to that.
    think: I need the sum, and I have the figures.
    call: add(a=r1, b=c)
    think: I have the sum, so I can answer.
    say: That makes {{r2}}.
  - |
    kind: ask
    offer: divide
    let k: rand(3, 8)
    let t: k * rand(12, 45)
    user: Split our ${{t}} bill evenly. || bill is ${{t}}, how much each?
    think: I need each share, and I have the bill but no number of people, so I must ask.
    say: How many people are sharing the bill?
    user: {{k}} of us || we're {{k}}
    think: I need each share, and I have the figures.
    call: divide(a=t, b=k)
    think: I have the share, so I can answer.
    say: Each person pays ${{r1}}.
  - |
    kind: no_tool
    offer: divide, multiply
    user: What do you call the result of a division? || word for the answer when u divide
    think: I need the word for a division's result, which takes no tool.
    say: It's called the quotient.
  - |
    kind: math
    let p: rand(4, 40) * 20
    pick d: [5, 10, 15, 25, 30]
    user: A ${{p}} bike is {{d}}% off. What's the sale price? || knock {{d}} percent off ${{p}}
    think: I need the sale price, and I have the figures.
    call: multiply(a=p, b=d / 100)
    think: I have the discount but still need the new price.
    call: subtract(a=p, b=r1)
    think: I have the price, so I can answer.
    say: The sale price is ${{'%g'|format(r2)}}.
