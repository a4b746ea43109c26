tools:
  binomial_probability:
    doc: Probability of a number of successes in independent trials.
    params:
      trials: int
      successes: int
      p: float | Chance of success per trial, between 0 and 1
      tail: exactly/at_least/at_most = exactly
    returns: "{'probability': rand(0.01, 0.6, 4)}"
  dist.normal_between:
    doc: Probability that a normal variable lies in a range. Leave a bound out for an open end.
    params:
      mean: float = 0
      sd: float = 1 | Standard deviation
      lower?: float
      upper?: float
    returns: "{'probability': rand(0.05, 0.9, 4)}"
  count_selections:
    doc: Number of ways to choose k of n items.
    params:
      n: int
      k: int
      ordered: bool = false | True when order matters
      repeats: bool = false | True when an item can be used again
    returns: "{'ways': rand(100, 9000)}"
  dist.expected_value:
    doc: Expected value of a discrete gamble.
    params:
      outcomes: {type: array, items: {type: object, properties: {payoff: {type: number, description: Losses are negative}, chance: {type: number, minimum: 0, maximum: 1}}, required: [payoff, chance]}}
      plays: int = 1
    returns: "{'expected': rand(-5, 20, 2)}"
scripts:
  - |
    kind: single
    let n: rand(10, 30)
    let k: rand(3, 9)
    user: What is the chance of {{k}} or more heads in {{n}} tosses of a fair coin?
    think: I need the chance of that many heads, and I have the trials, successes and success rate.
    call: binomial_probability(trials=n, successes=k, p=0.5, tail='at_least')
  - |
    kind: single
    user: Bolt lengths are normal with mean 42 mm and variance 9. What share is shorter than 38.5 mm?
    think: I need the share of shorter bolts, and I have the mean, variance and upper bound.
    call: dist_normal_between(mean=42, sd=3, upper=38.5)
  - |
    kind: single
    let n: rand(7, 20)
    user: In how many ways can gold, silver and bronze go to {{n}} runners?
    think: I need the number of podiums, and I have the numbers of runners and medals.
    call: count_selections(n=n, k=3, ordered=true)
  - |
    kind: single
    user: A game pays 50 with probability 10%, pays 5 with probability 30%, and otherwise loses 8. What do I expect over a dozen plays?
    think: I need the expected value, and I have the payoffs and chances.
    call: dist_expected_value(outcomes=[{'payoff': 50, 'chance': 0.1}, {'payoff': 5, 'chance': 0.3}, {'payoff': -8, 'chance': 0.6}], plays=12)
  - |
    kind: parallel
    user: Find the probability of exactly two faulty parts in batches of 20 and of 50, at fault rates of 1% and 4%.
    think: I need the chance in all four cases, and I have the trials, successes and fault rates.
    call: binomial_probability(trials=20, successes=2, p=0.01)
    call: binomial_probability(trials=20, successes=2, p=0.04)
    call: binomial_probability(trials=50, successes=2, p=0.01)
    call: binomial_probability(trials=50, successes=2, p=0.04)
  - |
    kind: parallel
    user: Scores are normal, mean 500 and SD 90. What proportion is under 400, between 400 and 650, and over 650?
    think: I need the share in all three ranges, and I have the mean, deviation and bounds.
    call: dist_normal_between(mean=500, sd=90, upper=400)
    call: dist_normal_between(mean=500, sd=90, lower=400, upper=650)
    call: dist_normal_between(mean=500, sd=90, lower=650)
  - |
    kind: parallel
    user: How many five-card hands does a standard deck have, and how many four-digit PINs are there?
    think: I need the numbers of hands and PINs, and I have the set sizes and selection sizes.
    call: count_selections(n=52, k=5)
    call: count_selections(n=10, k=4, ordered=true, repeats=true)
  - |
    kind: parallel
    user: A quiz has 15 questions with four options each. In how many ways can I pick 6 to review? And if I guess them all, how likely is no more than 3 right?
    think: I need the count and the chance, and I have the selection size, trials, successes and success rate.
    call: count_selections(n=15, k=6)
    call: binomial_probability(trials=15, successes=3, p=0.25, tail='at_most')
  - |
    kind: parallel
    user: Compute P(Z > 1.96) for a standard normal, and the expected value of an even-odds bet that wins 12 or loses 10.
    think: I need the tail chance and the expected value, and I have the bound, payoffs and chances.
    call: dist_normal_between(lower=1.96)
    call: dist_expected_value(outcomes=[{'payoff': 12, 'chance': 0.5}, {'payoff': -10, 'chance': 0.5}])
  - |
    kind: ask
    offer: binomial_probability
    user: How likely is it that exactly 7 of my 10 seeds sprout?
    think: I need the chance, and I have the trials and successes but no sprouting rate, so I must ask.
    say: What is the chance that a single seed sprouts?
    user: packet says 85%
    think: I need the chance, and I have the trials, successes and sprouting rate.
    call: binomial_probability(trials=10, successes=7, p=0.85)
  - |
    kind: no_fit
    offer: count_selections
    user: Which 6 of the 49 numbers came up in last night's lottery?
    think: I need the lottery results, but no tool fits.
    say: I can't look up lottery draws.
  - |
    kind: no_fit
    offer: dist_normal_between
    user: Plot the bell curve with mean 70 and SD 8 and save it as a PNG.
    think: I need to plot the curve, but no tool fits.
    say: I can't draw charts, only work out probabilities under the curve.
  - |
    kind: no_tool
    offer: binomial_probability
    user: What does it mean for two trials to be independent?
    think: I need the meaning of independent trials, which takes no tool.
    say: It means the outcome of one does not change the probabilities of the other.
