tables: {}
tools:
  circle_area:
    params: {radius: float}
    returns: round(math.pi * radius * radius, 2)
  circle_circumference:
    params: {radius: float}
    returns: round(2 * math.pi * radius, 2)
  rectangle_area:
    doc: Area of a rectangle
    params: {width: float, height: float}
    returns: round(width * height, 2)
  hypotenuse:
    doc: Long side of a right triangle.
    params: {a: float, b: float}
    returns: round(math.sqrt(a * a + b * b), 2)
  prism_volume:
    doc: Volume of any prism or cylinder.
    params: {base_area: float, height: float}
    returns: round(base_area * height, 2)
scripts:
  - |
    kind: single
    let r: rand(3, 40)
    offer: circle_area
    user: How far is it round a pond of radius {{r}} m? || length of fence to circle a lawn, radius {{r}} m
    think: I need the circumference, and I have the radius.
    call: circle_circumference(radius=r)
    think: I have the circumference, so I can answer.
    say: It is {{r1}} m around.
  - |
    kind: chain
    let r: rand(2, 15)
    let h: rand(16, 40)
    user: Volume of a can {{h}} cm tall with radius {{r}} cm? || cylinder r={{r}}cm h={{h}}cm, volume pls
    think: I need the can's volume, and I have the radius and height.
    call: circle_area(radius=r)
    think: I have the base area but still need the volume.
    call: prism_volume(base_area=r1, height=h)
    think: I have the volume, so I can answer.
    say: The volume is {{r2}} cm³.
  - |
    kind: chain
    let a: rand(3, 20)
    let b: rand(3, 20)
    user: A right triangle has legs {{a}} and {{b}}. What's the area of a circle with its longest side as radius? || circle area where radius = diagonal of a {{a}} by {{b}} rectangle
    think: I need the area of the circle on the longest side, and I have the triangle's legs.
    call: hypotenuse(a=a, b=b)
    think: I have the radius but still need the area.
    call: circle_area(radius=r1)
    think: I have the area, so I can answer.
    say: The radius is {{r1}}, so the area is {{r2}}.
  - |
    kind: parallel
    let r: rand(2, 30)
    user: area and circumference, radius {{r}} || Question 7 wants both the area and the perimeter of a circle of radius {{r}}.
    think: I need the area and the circumference, and I have the radius.
    call: circle_area(radius=r)
    call: circle_circumference(radius=r)
    think: I have both, so I can answer.
    say: The area is {{r1}} and the circumference is {{r2}}.
  - |
    kind: parallel
    let r: rand(4, 9)
    let w: rand(8, 16)
    let h: rand(6, 15)
    user: Which covers more, a round patio of radius {{r}} m or a {{w}} by {{h}} m one? || bigger area: circle radius {{r}}m or rectangle {{w}}x{{h}}m
    think: I need the larger area, and I have the radius, width and height.
    call: circle_area(radius=r)
    call: rectangle_area(width=w, height=h)
    think: {{max(r1, r2)}} is more than {{min(r1, r2)}}, so I can answer.
    say: The {{'round' if r1 > r2 else 'rectangular'}} one is bigger, at {{max(r1, r2)}} m² against {{min(r1, r2)}} m².
  - |
    kind: math
    let r: rand(2, 5)
    let w: rand(12, 30)
    let h: rand(12, 30)
    user: I cut a hole of radius {{r}} cm in a {{w}} by {{h}} cm card. What area is left? || {{w}}x{{h}} cm sheet minus a circle of radius {{r}} cm, remaining area
    think: I need the card's and the hole's areas to work out what is left, and I have the width, height and radius.
    call: rectangle_area(width=w, height=h)
    call: circle_area(radius=r)
    think: The areas are {{r1}} and {{r2}} square cm, so I must subtract.
    calc: {{r1}} - {{r2}}
    think: That is the area left, so I can answer.
    say: {{'%.2f'|format(r3)}} cm² is left.
  - |
    kind: math
    let r: rand(20, 38)
    let n: rand(5, 60)
    user: A wheel of radius {{r}} cm turns {{n}} times. How many cm does it roll? || distance in cm after {{n}} turns, wheel radius {{r}}cm
    think: I need the circumference to work out the distance rolled, and I have the radius {{r}}.
    call: circle_circumference(radius=r)
    think: The circumference is {{r1}} cm, so I must multiply by the {{n}} turns.
    calc: {{r1}} * {{n}}
    think: That is the distance, so I can answer.
    say: It rolls {{'%.2f'|format(r2)}} cm.
  - |
    kind: ask
    let w: rand(3, 20)
    let h: rand(3, 20)
    offer: rectangle_area
    user: My rectangle is {{w}} m wide. What's its area? || area of a rectangle with width {{w}} m
    think: I need the area, and I have the width but no height, so I must ask.
    say: How long is the other side?
    user: {{h}} m || oh, {{h}}
    think: I need the area, and I have the width and height.
    call: rectangle_area(width=w, height=h)
    think: I have the area, so I can answer.
    say: The area is {{r1}} m².
  - |
    kind: follow_up
    let a: rand(3, 12)
    let b: rand(13, 20)
    let c: rand(21, 30)
    user: Diagonal of a {{a}} by {{b}} gate? || hypotenuse for sides {{a}} and {{b}}
    think: I need the diagonal, and I have both sides.
    call: hypotenuse(a=a, b=b)
    think: I have the length, so I can answer.
    say: It is {{r1}} long.
    user: oops the {{b}} should be {{c}} || Make that {{c}} instead of {{b}}.
    think: I need the new diagonal, and I have both sides.
    call: hypotenuse(a=a, b=c)
    think: I have the length, so I can answer.
    say: Then it is {{r2}} long.
  - |
    kind: no_tool
    offer: hypotenuse, circle_area
    user: What's a triangle with three equal sides called? || name for triangle where all sides r the same
    think: I need the name of a triangle with equal sides, which takes no tool.
    say: It's an equilateral triangle.
  - |
    kind: no_fit
    offer: circle_area, rectangle_area
    user: Draw a hexagon and save it as a PNG. || make me an image file of a cone
    think: I need to draw and save a hexagon, but no tool fits.
    say: I can't draw shapes or create image files.
