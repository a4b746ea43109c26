tools:
  loan.monthly_payment:
    doc: Monthly instalment of a fixed-rate loan.
    params:
      principal: float | Amount borrowed
      annual_rate: float | Yearly interest as a fraction, e.g. 0.05 for 5%
      term_months: int | Length of the loan in months
    returns: "{'payment': rand(200, 2400, 2)}"
  future_value:
    doc: Value of a deposit after compound growth.
    params:
      deposit: float
      rate_percent: float | Yearly rate in percent, e.g. 5 for 5%
      years: int
      compounding: yearly/quarterly/monthly/daily = yearly
      monthly_top_up?: float | Amount added each month
    returns: "{'value': round(deposit * rand(1.2, 2, 3), 2)}"
  finance.npv:
    doc: Net present value of yearly cash flows.
    params:
      cash_flows: float[] | From year 0 onward, with outlays negative
      discount_rate: float | As a decimal between 0 and 1
    returns: "{'npv': rand(100, 9000, 2)}"
  portfolio_risk:
    doc: Historical volatility of a share portfolio.
    params:
      holdings: {type: array, items: {type: object, properties: {ticker: {type: string, description: Stock symbol}, weight: {type: number, description: Share of the portfolio from 0 to 1}}, required: [ticker, weight]}}
      lookback: 1Y/3Y/5Y = 1Y
      include_dividends: bool = true
    returns: "{'volatility': rand(0.1, 0.4, 3)}"
scripts:
  - |
    kind: single
    let p: rand(120, 480)
    pick r: [['4.25', 0.0425], ['6.1', 0.061], ['3.8', 0.038]]
    user: What would I pay each month on a ${{p}}k mortgage at {{r[0]}}% over 25 years?
    think: I need the monthly payment, and I have the amount, rate and term.
    call: loan_monthly_payment(principal=p * 1000, annual_rate=r[1], term_months=300)
  - |
    kind: single
    let r: rand(2, 7, 1)
    user: Calculate what 12,500 grows to in a decade at {{r}}% if interest is added every three months.
    think: I need the future value, and I have the deposit, rate and years.
    call: future_value(deposit=12500, rate_percent=r, years=10, compounding='quarterly')
  - |
    kind: single
    user: A press costs 40,000 now and returns 15,000 a year for three years. Find its NPV at 9%.
    think: I need the net present value, and I have the cash flows and rate.
    call: finance_npv(cash_flows=[-40000, 15000, 15000, 15000], discount_rate=0.09)
  - |
    kind: single
    user: How volatile was a mix of 55% Apple, 30% Microsoft and 15% Coca-Cola over five years, ignoring dividends?
    think: I need the portfolio's volatility, and I have the stocks and weights.
    call: portfolio_risk(holdings=[{'ticker': 'AAPL', 'weight': 0.55}, {'ticker': 'MSFT', 'weight': 0.3}, {'ticker': 'KO', 'weight': 0.15}], lookback='5Y', include_dividends=false)
  - |
    kind: parallel
    user: Compare instalments on car loans of 18,000 and 26,000, each over three years and over five, all at 7.5%.
    think: I need all four monthly payments, and I have the amounts, rate and terms.
    call: loan_monthly_payment(principal=18000, annual_rate=0.075, term_months=36)
    call: loan_monthly_payment(principal=18000, annual_rate=0.075, term_months=60)
    call: loan_monthly_payment(principal=26000, annual_rate=0.075, term_months=36)
    call: loan_monthly_payment(principal=26000, annual_rate=0.075, term_months=60)
  - |
    kind: parallel
    user: I have 3,000 earning 4%. Show its value after 15 years as it is, and if I also add 75 a month.
    think: I need the value with and without extra savings, and I have the deposit, rate and years.
    call: future_value(deposit=3000, rate_percent=4, years=15)
    call: future_value(deposit=3000, rate_percent=4, years=15, monthly_top_up=75)
  - |
    kind: parallel
    user: Invest 900, then receive 400 and 700 in the following two years. NPV at 5%, 8% and 12.5%?
    think: I need three net present values, and I have the cash flows and rates.
    call: finance_npv(cash_flows=[-900, 400, 700], discount_rate=0.05)
    call: finance_npv(cash_flows=[-900, 400, 700], discount_rate=0.08)
    call: finance_npv(cash_flows=[-900, 400, 700], discount_rate=0.125)
  - |
    kind: parallel
    user: Find the monthly cost of borrowing 1.2 million at 6% for 20 years, and what 50,000 saved at that same rate becomes in that time.
    think: I need the payment and the savings' value, and I have the amounts, rate and term.
    call: loan_monthly_payment(principal=1200000, annual_rate=0.06, term_months=240)
    call: future_value(deposit=50000, rate_percent=6, years=20)
  - |
    kind: parallel
    user: Give me the volatility of holding Tesla and Nvidia half and half. Also, what does 8,000 come to after 2 years at 3.2% compounded daily?
    think: I need the volatility and the future value, and I have the holdings, deposit, rate and years.
    call: portfolio_risk(holdings=[{'ticker': 'TSLA', 'weight': 0.5}, {'ticker': 'NVDA', 'weight': 0.5}])
    call: future_value(deposit=8000, rate_percent=3.2, years=2, compounding='daily')
  - |
    kind: ask
    offer: loan_monthly_payment
    user: What's the monthly repayment on 9,000 over two years?
    think: I need the monthly payment, and I have the amount and term but no rate, so I must ask.
    say: What is the yearly interest rate?
    user: 11 percent
    think: I need the monthly payment, and I have the amount, rate and term.
    call: loan_monthly_payment(principal=9000, annual_rate=0.11, term_months=24)
  - |
    kind: no_fit
    offer: loan_monthly_payment
    user: Which banks would approve me for 30,000 over 48 months at 5%?
    think: I need the banks that would approve the loan, but no tool fits.
    say: I can't tell which banks would approve you; I can only work out repayments.
  - |
    kind: no_fit
    offer: portfolio_risk
    user: What did Amazon shares close at yesterday?
    think: I need Amazon's closing price, but no tool fits.
    say: I can't look up share prices.
  - |
    kind: no_tool
    offer: future_value
    user: How does compound interest differ from simple interest?
    think: I need to explain compound and simple interest, which takes no tool.
    say: Simple interest is paid only on the original sum, while compound interest is also paid on interest already earned.
