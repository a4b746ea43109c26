tables:
  accounts:
    - [id, owner, balance]
    - [AC101, Alice, 1250]
    - [AC204, Bogdan, 430]
    - [AC317, Carmen, 2875]
    - [AC422, Deepak, 760]
    - [AC538, Eszter, 5120]
tools:
  account_id:
    doc: Find someone's account id.
    params: {owner: str}
    returns: find(accounts, owner=owner).id
  get_balance:
    doc: Balance in dollars.
    params: {account_id: str}
    returns: |
      find(accounts, id=account_id).balance if account_id[:2]|upper == 'AC' else fail('ids start with AC, like AC100')
  deposit:
    changes: true
    params: {account_id: str, amount: float}
    returns: update(find(accounts, id=account_id), balance=find(accounts, id=account_id).balance + amount) and 'Deposit successful'
  transfer:
    doc: Move money between accounts.
    changes: true
    params: {src: str, dst: str, amount: float}
    returns: |
      fail('insufficient funds') if amount > find(accounts, id=src).balance else update(find(accounts, id=dst), balance=find(accounts, id=dst).balance + amount) and update(find(accounts, id=src), balance=find(accounts, id=src).balance - amount) and true
  loan_limit:
    doc: Most we would lend against a balance.
    params: {balance: float}
    returns: (balance * 1.7 + 135)|int
scripts:
  - |
    kind: chain
    pick a: accounts
    user: How much money does {{a.owner}} have? || {{a.owner}} balance
    think: I need the balance, and I have the owner {{a.owner}}.
    call: account_id(owner=a.owner)
    think: I have the account {{r1}} but still need its balance.
    call: get_balance(account_id=r1)
    think: I have the balance, so I can answer.
    say: {{a.owner}} has ${{r2}}.
  - |
    kind: chain
    pick a: accounts
    user: How much could {{a.owner}} borrow? || max loan for {{a.owner}}
    think: I need the loan limit, and I have the owner {{a.owner}}.
    call: account_id(owner=a.owner)
    think: I have the account {{r1}} but still need its balance and the loan limit.
    call: get_balance(account_id=r1)
    think: I have the balance but still need the loan limit.
    call: loan_limit(balance=r2)
    think: I have the limit, so I can answer.
    say: {{a.owner}} could borrow up to ${{r3}}.
  - |
    kind: chain
    pick a, b: accounts
    let n: rand(2, 40) * 10
    user: {{a.owner}} owes {{b.owner}} ${{n}}. Send it over. || pay {{b.owner}} {{n}} dollars from {{a.owner}}
    think: I need both accounts before I can send the money, and I have the owners {{a.owner}} and {{b.owner}} and the amount {{n}}.
    call: account_id(owner=a.owner)
    call: account_id(owner=b.owner)
    think: The accounts are {{r1}} and {{r2}}, so I must send {{n}} from the first to the second.
    call: transfer(src=r1, dst=r2, amount=n)
    think: That is done, so I can answer.
    say: I moved ${{n}} from {{a.owner}} to {{b.owner}}.
  - |
    kind: parallel
    pick a, b: accounts
    user: balances of {{a.id}} and {{b.id}} || What's in {{a.id}}, and what's in {{b.id}}?
    think: I need both balances, and I have the accounts {{a.id}} and {{b.id}}.
    call: get_balance(account_id=a.id)
    call: get_balance(account_id=b.id)
    think: I have both balances, so I can answer.
    say: {{a.id}} holds ${{r1}} and {{b.id}} holds ${{r2}}.
  - |
    kind: math
    pick a: accounts
    pick p: [2, 3, 4, 5]
    user: What would a year's interest at {{p}}% be on {{a.id}}? || {{p}} percent of whats in {{a.id}}
    think: I need the balance to work out the interest, and I have the account {{a.id}}.
    call: get_balance(account_id=a.id)
    think: The balance is {{r1}} dollars, so I must take {{p}}% of it.
    calc: {{r1}} * {{p / 100}}
    think: That is the interest, so I can answer.
    say: That comes to ${{'%.2f'|format(r2)}}.
  - |
    kind: stateful
    pick a: accounts
    let n: rand(15, 480)
    user: Deposit ${{n}} in {{a.id}} and show the balance. || put {{n}} into {{a.id}}, whats it at then
    think: I need to deposit and then show the balance, and I have the account {{a.id}} and the amount {{n}}.
    call: deposit(account_id=a.id, amount=n)
    think: That is done, but I still need the balance.
    call: get_balance(account_id=a.id)
    think: I have the balance, so I can answer.
    say: I deposited ${{n}}, and {{a.id}} now holds ${{r2}}.
  - |
    kind: stateful
    pick a, b: accounts
    let n: rand(60, 95) * 100
    user: Move ${{n}} from {{a.id}} to {{b.id}}. || {{b.id}} needs {{n}} from {{a.id}}, transfer now
    think: I need to move the money, and I have the accounts {{a.id}} and {{b.id}} and the amount {{n}}.
    wrong: transfer(src=a.id, dst=b.id, amount=n)
    think: That was refused, so I must say so.
    say: The transfer was refused, because {{a.id}} has insufficient funds.
  - |
    kind: mend
    pick a: accounts
    user: balance on account {{a.id[2:]}} || How much is in number {{a.id[2:]}}?
    think: I need the balance, and I have the account {{a.id[2:]}}.
    wrong: get_balance(account_id=a.id[2:])
    think: That failed, so I need to add the AC prefix.
    call: get_balance(account_id=a.id)
    think: I have the balance, so I can answer.
    say: Account {{a.id}} holds ${{a.balance}}.
  - |
    kind: ask
    pick a, b: accounts
    let n: rand(2, 40) * 10
    offer: transfer
    user: Transfer some money from {{a.id}} to {{b.id}}. || top up {{b.id}} out of {{a.id}}
    think: I need to move the money, and I have the accounts but no amount, so I must ask.
    say: How much should I transfer?
    user: {{n}} || make it ${{n}}
    think: I need to move the money, and I have the accounts {{a.id}} and {{b.id}} and the amount {{n}}.
    call: transfer(src=a.id, dst=b.id, amount=n)
    think: That is done, so I can answer.
    say: I moved ${{n}} from {{a.id}} to {{b.id}}.
  - |
    kind: not_found
    pick x: ['Farid', 'Gwen', 'Hiroshi']
    user: whats {{x}}'s balance || Check how much {{x}} has.
    think: I need the balance, and I have the owner {{x}}.
    call: account_id(owner=x)
    think: {{x}} was not found, so I must say so.
    say: I couldn't find an account for {{x}}.
  - |
    kind: no_fit
    offer: get_balance, transfer
    user: I lost my card, freeze it! || change the PIN on my debit card
    think: I need to freeze the card, but no tool fits.
    say: I can't manage bank cards, so please contact the bank directly.
  - |
    kind: math
    pick a: accounts
    let n: choice(6, 9, 12)
    offer: transfer
    user: if {{a.id}} pays out ${{n}} a day for three weeks whats left at the end
    think: I need the balance to work out what is left, and I have the account {{a.id}}.
    call: get_balance(account_id=a.id)
    think: The balance is {{r1}} and three weeks are 21 days, so I must take off 21 times {{n}}.
    calc: {{r1}} - 21 * {{n}}
    think: That is what is left, so I can answer.
    say: {{a.id}} would have ${{r2}} left.
  - |
    kind: math
    pick a, b: accounts
    offer: deposit
    user: We're pooling {{a.id}} and {{b.id}} for a $12000 van. Five of us cover the rest, how much each?
    think: I need both balances to work out each share, and I have the accounts {{a.id}} and {{b.id}}.
    call: get_balance(account_id=a.id)
    call: get_balance(account_id=b.id)
    think: The balances are {{r1}} and {{r2}}, so I must take both off the 12000.
    calc: 12000 - {{r1}} - {{r2}}
    think: That is the shortfall, but I still need each share, so I must divide by the 5 people.
    calc: {{r3}} / 5
    think: That is each share, so I can answer.
    say: Each of you pays ${{r4}}.
  - |
    kind: math
    pick a: accounts
    offer: loan_limit
    user: how many quarters would {{a.owner}} get for emptying the account? just wondering
    think: I need the balance to work out the quarters, and I have the owner {{a.owner}}.
    call: account_id(owner=a.owner)
    think: I have the account {{r1}} but still need its balance.
    call: get_balance(account_id=r1)
    think: The balance is {{r2}} dollars and a dollar is 4 quarters, so I must multiply.
    calc: {{r2}} * 4
    think: That is the number of quarters, so I can answer.
    say: {{a.owner}} would get {{r3}} quarters.
  - |
    kind: stateful
    pick a, b: accounts
    offer: deposit
    user: sweep everything in {{a.id}} over to {{b.id}}
    think: I need the balance before I can move it, and I have the accounts {{a.id}} and {{b.id}}.
    call: get_balance(account_id=a.id)
    think: The balance is {{r1}}, so I must move that to {{b.id}}.
    call: transfer(src=a.id, dst=b.id, amount=r1)
    think: That is done, so I can answer.
    say: I moved ${{r1}} from {{a.id}} to {{b.id}}.
  - |
    kind: stateful
    pick a, b: accounts
    let n: rand(60, 90) * 100
    offer: deposit
    user: Send {{n}} from {{a.id}} to {{b.id}}. If it bounces tell me what's actually in there.
    think: I need to move the money, and I have the accounts {{a.id}} and {{b.id}} and the amount {{n}}.
    wrong: transfer(src=a.id, dst=b.id, amount=n)
    think: That was refused, so I must check the balance.
    call: get_balance(account_id=a.id)
    think: I have the balance, so I can answer.
    say: The transfer was refused, as {{a.id}} holds only ${{r2}}.
  - |
    kind: mend
    pick a: accounts
    user: funds under {{a.owner}}?
    think: I need the balance, and I have the account {{a.owner}}.
    wrong: get_balance(account_id=a.owner)
    think: {{a.owner}} was not found that way, so it may be an owner.
    call: account_id(owner=a.owner)
    think: I have the account {{r2}} but still need its balance.
    call: get_balance(account_id=r2)
    think: I have the balance, so I can answer.
    say: {{a.owner}} has ${{r3}} in {{r2}}.
  - |
    kind: chain
    pick a: accounts
    offer: transfer
    user: whats in {{a.id}} and how big a loan does that get me
    think: I need the balance and the loan limit, and I have the account {{a.id}}.
    call: get_balance(account_id=a.id)
    think: I have the balance {{r1}} but still need the loan limit.
    call: loan_limit(balance=r1)
    think: I have the balance and the limit, so I can answer.
    say: {{a.id}} holds ${{r1}}, which allows a loan of up to ${{r2}}.
  - |
    kind: no_tool
    offer: deposit, transfer
    user: lovely, that's the rent sorted. see you next payday
    think: No tool is needed.
    say: Glad to help. See you then!
