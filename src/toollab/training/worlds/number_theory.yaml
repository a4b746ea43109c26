tables: {}
tools:
  is_prime:
    params: {n: int}
    returns: n > 1 and (n < 4 or math.gcd(n, math.factorial(math.isqrt(n))) == 1) if n < 1000000 else fail('n is too big')
  gcd:
    doc: Greatest common divisor.
    params: {a: int, b: int}
    returns: math.gcd(a, b)
  digit_sum:
    params: {n: int}
    returns: n|abs|string|list|map('int')|sum
  factorial:
    doc: n!
    params: {n: int}
    returns: |
      math.factorial(n) if 0 <= n <= 20 else fail('n must be between 0 and 20')
  lucky_number:
    doc: My lucky version of a number.
    params: {seed: int}
    returns: (seed * 73 + 19) % 499
scripts:
  - |
    kind: single
    let n: rand(50, 999) * 2 + 1
    user: is {{n}} prime || Does {{n}} have no factors besides one and itself?
    think: I need to know if it is prime, and I have the number {{n}}.
    call: is_prime(n=n)
    think: I have the result, so I can answer.
    say: {{'Yes' if r1 else 'No'}}, {{n}} is {{'' if r1 else 'not '}}prime.
  - |
    kind: chain
    let n: rand(7, 15)
    user: Sum of the digits of {{n}} factorial? || add up the digits in {{n}}!
    think: I need the digit sum of its factorial, and I have the number {{n}}.
    call: factorial(n=n)
    think: I have the number {{r1}} but still need its digit sum.
    call: digit_sum(n=r1)
    think: I have the digit sum, so I can answer.
    say: {{n}}! is {{r1}}, and its digits add up to {{r2}}.
  - |
    kind: chain
    let n: rand(2, 300)
    user: Is the lucky number for {{n}} a prime? || lucky number of {{n}}, prime or not
    think: I need to know if its lucky number is prime, and I have the seed {{n}}.
    call: lucky_number(seed=n)
    think: I have the number {{r1}} but still need to know if it is prime.
    call: is_prime(n=r1)
    think: I have the result, so I can answer.
    say: The lucky number is {{r1}}, which is {{'' if r2 else 'not '}}prime.
  - |
    kind: chain
    let k: rand(2, 12)
    pick a, b, c: [6, 10, 14, 15, 21, 30, 42]
    user: Highest common factor of {{a * k}}, {{b * k}} and {{c * k}}? || gcd({{a * k}}, {{b * k}}, {{c * k}})
    think: I need the greatest common divisor, and I have the three numbers.
    call: gcd(a=a * k, b=b * k)
    think: I have the numbers {{r1}} and {{c * k}} but still need their greatest common divisor.
    call: gcd(a=r1, b=c * k)
    think: I have the divisor, so I can answer.
    say: Their greatest common divisor is {{r2}}.
  - |
    kind: parallel
    pick a, b, c: [91, 97, 221, 223, 323, 331, 437, 439, 667, 673]
    user: Check {{a}}, {{b}} and {{c}} for primality. || prime or not: {{a}} {{b}} {{c}}
    think: I need to know which are prime, and I have the three numbers.
    call: is_prime(n=a)
    call: is_prime(n=b)
    call: is_prime(n=c)
    think: I have all three results, so I can answer.
    say: {{a}} is {{'' if r1 else 'not '}}prime, {{b}} is {{'' if r2 else 'not '}}prime and {{c}} is {{'' if r3 else 'not '}}prime.
  - |
    kind: math
    let n: rand(2, 200)
    let k: rand(10, 90)
    user: Triple the lucky number for {{n}} and add {{k}}. || 3 x lucky({{n}}) + {{k}}
    think: I need the lucky number to work out the result, and I have the seed {{n}}.
    call: lucky_number(seed=n)
    think: The lucky number is {{r1}}, so I must multiply by 3 and add {{k}}.
    calc: 3 * {{r1}} + {{k}}
    think: That is the result, so I can answer.
    say: The result is {{r2}}.
  - |
    kind: single
    let n: rand(5, 12)
    user: In how many orders can {{n}} people queue up? || ways to arrange {{n}} different mugs in a row
    think: I need the count of possible orders, a factorial, and I have the number {{n}}.
    call: factorial(n=n)
    think: I have the factorial, so I can answer.
    say: There are {{r1}} possible orders.
  - |
    kind: follow_up
    let a: rand(10000, 999999)
    user: digit sum {{a}} || Add up the digits of {{a}}.
    think: I need the digit sum, and I have the number {{a}}.
    call: digit_sum(n=a)
    think: I have the digit sum, so I can answer.
    say: The digits add up to {{r1}}.
    user: is that prime? || And is the result a prime number?
    think: I need to know if it is prime, and I have the number {{r1}}.
    call: is_prime(n=r1)
    think: I have the result, so I can answer.
    say: {{'Yes' if r2 else 'No'}}, {{r1}} is {{'' if r2 else 'not '}}prime.
  - |
    kind: ask
    let a: rand(4, 40) * 6
    offer: gcd
    user: What's the gcd of {{a}} and the other number on my worksheet? || greatest common divisor of {{a}} and
    think: I need the greatest common divisor, and I have the number {{a}} but no second number, so I must ask.
    say: What is the second number?
  - |
    kind: no_tool
    offer: is_prime
    user: Explain what a prime is. || what does prime number even mean
    think: I need the meaning of prime, which takes no tool.
    say: A prime is a whole number greater than one that only one and itself divide exactly.
  - |
    kind: rule
    let n: rand(50, 499) * 2 + 1
    system: Answer only "yes" or "no".
    user: Is {{n}} prime? || {{n}} prime?
    think: I need to know if it is prime, and I have the number {{n}}.
    call: is_prime(n=n)
    think: I have the result, so I can answer.
    say: {{'yes' if r1 else 'no'}}
