tools:
  algebra.quadratic_roots:
    doc: Roots of ax^2 + bx + c = 0.
    params:
      a: float
      b: float
      c: float
      allow_complex: bool = false | Also return non-real roots
    returns: "{'discriminant': b * b - 4 * a * c}"
  calculus.derivative:
    doc: Differentiate an expression.
    params:
      expression: str | In Python syntax, e.g. 4*x**2 + 1
      variable: str = x
      order: int = 1
      at?: float | Point at which to evaluate
    returns: "{'status': 'solved'}"
  calculus.integrate:
    doc: Numerical definite integral over x.
    params:
      function: str | In Python syntax, e.g. 4*x**2 + 1
      interval: float[] | Lower and upper limit
      method: simpson/trapezoid/midpoint = simpson
      steps?: int
    returns: "{'value': rand(1, 90, 3)}"
  solve_linear_system:
    doc: Solve Ax = b.
    params:
      matrix: {type: array, items: {type: array, items: {type: number}}, description: Coefficients row by row}
      constants: float[] | The right-hand sides
    returns: "{'unique': true}"
scripts:
  - |
    kind: single
    let b: rand(2, 12)
    let c: rand(2, 30)
    user: Solve x² − {{b}}x = {{c}}.
    think: I need the roots, and I have the coefficients.
    call: algebra_quadratic_roots(a=1, b=-b, c=-c)
  - |
    kind: single
    let k: rand(2, 9)
    user: Position is s(t) = {{k}}t³ − 2t. Find the second derivative at t = 1.5.
    think: I need the second derivative, and I have the expression.
    call: calculus_derivative(expression=k ~ '*t**3 - 2*t', variable='t', order=2, at=1.5)
  - |
    kind: single
    user: Estimate the area under y = 3x^2 + 5x from -1 to 4 using twenty trapezoids.
    think: I need the area under the curve, and I have the function and limits.
    call: calculus_integrate(function='3*x**2 + 5*x', interval=[-1, 4], method='trapezoid', steps=20)
  - |
    kind: single
    user: Solve 2x + y − z = 8, x − 3z = −1 and 4y + z = 10.
    think: I need the system's solution, and I have the coefficients and constants.
    call: solve_linear_system(matrix=[[2, 1, -1], [1, 0, -3], [0, 4, 1]], constants=[8, -1, 10])
  - |
    kind: parallel
    user: Integrate x^3 and sin(x), each over [0, 1] and over [1, 3].
    think: I need both integrals over both ranges, and I have the functions and limits.
    call: calculus_integrate(function='x**3', interval=[0, 1])
    call: calculus_integrate(function='x**3', interval=[1, 3])
    call: calculus_integrate(function='sin(x)', interval=[0, 1])
    call: calculus_integrate(function='sin(x)', interval=[1, 3])
  - |
    kind: parallel
    user: Find all roots, imaginary ones included, of 4x² + 9, of −x² + 2x − 7 and of 0.5x² + 3x.
    think: I need the roots of all three, and I have the coefficients.
    call: algebra_quadratic_roots(a=4, b=0, c=9, allow_complex=true)
    call: algebra_quadratic_roots(a=-1, b=2, c=-7, allow_complex=true)
    call: algebra_quadratic_roots(a=0.5, b=3, c=0, allow_complex=true)
  - |
    kind: parallel
    user: Give both first partial derivatives of f = x²y + 6y.
    think: I need both partial derivatives, and I have the expression.
    call: calculus_derivative(expression='x**2*y + 6*y', variable='x')
    call: calculus_derivative(expression='x**2*y + 6*y', variable='y')
  - |
    kind: parallel
    user: For f(x) = 2x^2 - 7x + 3, find the zeros, the slope at x = 2, and the integral from 0 to 5.
    think: I need the zeros, slope and integral, and I have the function and limits.
    call: algebra_quadratic_roots(a=2, b=-7, c=3)
    call: calculus_derivative(expression='2*x**2 - 7*x + 3', at=2)
    call: calculus_integrate(function='2*x**2 - 7*x + 3', interval=[0, 5])
  - |
    kind: parallel
    user: Two numbers add up to 31 and differ by 5; find them. Also differentiate 8 cos x.
    think: I need the two numbers and the derivative, and I have the equations and expression.
    call: solve_linear_system(matrix=[[1, 1], [1, -1]], constants=[31, 5])
    call: calculus_derivative(expression='8*cos(x)')
  - |
    kind: ask
    offer: calculus_integrate
    user: Evaluate the definite integral of 7x^4.
    think: I need the integral, and I have the function but no limits, so I must ask.
    say: What are the lower and upper limits?
    user: two to six
    think: I need the integral, and I have the function and limits.
    call: calculus_integrate(function='7*x**4', interval=[2, 6])
  - |
    kind: no_fit
    offer: algebra_quadratic_roots
    user: Find the roots of x^5 - 4x^2 + x - 9 numerically.
    think: I need the roots of a fifth-degree equation, but no tool fits.
    say: I can't solve fifth-degree equations, only quadratic ones.
  - |
    kind: no_fit
    offer: solve_linear_system
    user: Compute the singular value decomposition of [[3, 1, 7], [2, 8, 5], [9, 4, 6]].
    think: I need the matrix's decomposition, but no tool fits.
    say: I can't compute a singular value decomposition, only solve linear systems.
  - |
    kind: no_tool
    offer: calculus_derivative
    user: Who introduced the dy/dx notation for derivatives?
    think: I need the notation's inventor, which takes no tool.
    say: Gottfried Wilhelm Leibniz introduced it.
