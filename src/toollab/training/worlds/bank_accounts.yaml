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
    think: I need to send the money, and I have the owners {{a.owner}} and {{b.owner}}.
    call: account_id(owner=a.owner)
    call: account_id(owner=b.owner)
    think: I have the accounts {{r1}} and {{r2}} but still need to send the money.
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
    think: I need a year's interest, and I have the account {{a.id}}.
    call: get_balance(account_id=a.id)
    think: I have the balance but still need {{p}}% of it.
    calc: {{r1}} * {{p / 100}}
    think: I have the amount, so I can answer.
    say: That comes to ${{'%.2f'|format(r2)}}.
  - |
    kind: stateful
    pick a: accounts
    let n: rand(15, 480)
    user: Deposit ${{n}} in {{a.id}} and show the balance. || put {{n}} into {{a.id}}, whats it at then
    think: I need to deposit and then show the balance, and I have the account {{a.id}} and the amount.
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
    think: I need to move the money, and I have the accounts {{a.id}} and {{b.id}} and the amount.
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
    think: I need to move the money, and I have the accounts {{a.id}} and {{b.id}} and the amount.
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
