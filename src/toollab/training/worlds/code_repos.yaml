tables:
  repos:
    - [name, language, owner, stars, forks, watchers, license, default_branch, open_prs]
    - [quillmark, Rust, tnakamura, 2840, 193, 61, MIT, main, [412, 418]]
    - [fernet-ui, TypeScript, oluwaseun, 976, 88, 34, Apache-2.0, develop, [57, 63]]
    - [gridlock, Go, mvanderberg, 5310, 402, 127, MPL-2.0, trunk, []]
    - [pyrite, Python, tnakamura, 145, 12, 9, BSD-3-Clause, master, []]
  prs:
    - [number, title, author, reviewer, additions, deletions, checks, review, wants]
    - [412, Stream large tables, oluwaseun, tnakamura, 384, 97, passing, Nice speed-up. Please add a test for empty tables. The naming is fine., a test for empty tables]
    - [418, Drop legacy parser, mvanderberg, zcelik, 226, 140, failing, Glad to see this go. It needs a changelog entry. I checked the docs build., a changelog entry]
    - [57, Dark theme tokens, zcelik, oluwaseun, 159, 42, passing, The colours look right. Disabled buttons need more contrast. Otherwise good., more contrast on disabled buttons]
    - [63, Fix focus trap, tnakamura, mvanderberg, 71, 18, failing, This fixes the modal for me. Please remove the debug logging. Then I am happy., the debug logging to be removed]
  users:
    - [login, real_name, location, email]
    - [tnakamura, Taro Nakamura, Sapporo, taro@dev.example]
    - [oluwaseun, Oluwaseun Bello, Ibadan, seun@dev.example]
    - [mvanderberg, Marijke van der Berg, Utrecht, marijke@dev.example]
    - [zcelik, Zeynep Çelik, Izmir, zeynep@dev.example]
tools:
  repo_get:
    doc: Repository metadata and the numbers of its open pull requests.
    params: {repo: str}
    returns: find(repos, name=repo)
  pr_get:
    doc: Summary of a pull request.
    params: {number: int}
    returns: only(find(prs, number=number), 'number', 'title', 'author', 'reviewer', 'additions', 'deletions', 'checks')
  pr_review:
    doc: Text of the latest review on a pull request.
    params: {number: int}
    returns: only(find(prs, number=number), 'reviewer', 'review')
  user_get:
    params: {login: str}
    returns: find(users, login=login)
  pr_merge:
    doc: Merge a pull request.
    changes: true
    params:
      number: int
      method: merge/squash/rebase = merge
      delete_branch: bool = false
    returns: |
      {'merged': true, 'number': number, 'method': method} if find(prs, number=number).checks == 'passing' else fail('Required checks are failing.')
  branch_create:
    doc: Create a branch.
    changes: true
    params:
      repo: str
      name: str
      base?: str | Leave out for the default branch
    returns: |
      {'branch': name, 'base': base or find(repos, name=repo).default_branch} if ' ' not in name else fail('Branch names cannot hold spaces. Use hyphens.')
scripts:
  - |
    kind: parallel
    pick a, b, c: repos
    user: licenses for {{a.name}}, {{b.name}}, {{c.name}} || Legal wants to know how the repos {{a.name}}, {{b.name}} and {{c.name}} are licensed.
    think: I need the licences, and I have the three repos.
    call: repo_get(repo=a.name)
    call: repo_get(repo=b.name)
    call: repo_get(repo=c.name)
    think: I have all three, so I can answer.
    say: {{a.name}} is under {{r1.license}}, {{b.name}} under {{r2.license}} and {{c.name}} under {{r3.license}}.
  - |
    kind: chain
    pick p: prs
    user: email of whoever's reviewing PR {{p.number}} || Pull request {{p.number}} has sat for 6 days. How do I email its reviewer?
    think: I need the reviewer's email, and I have the pull request {{p.number}}.
    call: pr_get(number=p.number)
    think: I have the user {{r1.reviewer}} but still need their email.
    call: user_get(login=r1.reviewer)
    think: I have the email, so I can answer.
    say: The reviewer is {{r2.real_name}}, at {{r2.email}}.
  - |
    kind: chain
    pick r: repos[:2]
    user: which open PR in {{r.name}} is red || Are any of {{r.name}}'s open pull requests failing checks?
    think: I need the failing pull requests, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: I have the pull requests {{r1.open_prs[0]}} and {{r1.open_prs[1]}} but still need their checks.
    call: pr_get(number=r1.open_prs[0])
    call: pr_get(number=r1.open_prs[1])
    think: I have both results, so I can answer.
    say: PR {{r3.number}}, "{{r3.title}}", is failing, while PR {{r2.number}} is passing.
  - |
    kind: chain
    pick r: repos
    user: real name of the {{r.name}} owner || Who actually owns the repo {{r.name}}? I mean their name, not the handle.
    think: I need the owner's real name, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: I have the user {{r1.owner}} but still need their real name.
    call: user_get(login=r1.owner)
    think: I have the name, so I can answer.
    say: {{r.name}} is owned by {{r2.real_name}}.
  - |
    kind: chain
    pick p: where(prs, checks='failing')
    offer: pr_merge
    user: merge PR {{p.number}} if it's green || Look at the checks on PR {{p.number}} and merge only if they pass.
    think: I need the checks before I can merge, and I have the pull request {{p.number}}.
    call: pr_get(number=p.number)
    think: The checks are failing, so I can answer.
    say: The checks on PR {{p.number}} are failing, so I didn't merge it.
  - |
    kind: chain
    pick p: where(prs, checks='passing')
    user: merge PR {{p.number}} if it's green || Look at the checks on PR {{p.number}} and merge only if they pass.
    think: I need the checks before I can merge, and I have the pull request {{p.number}}.
    call: pr_get(number=p.number)
    think: The checks are passing, so I must merge the pull request {{p.number}}.
    call: pr_merge(number=p.number)
    think: That is done, so I can answer.
    say: The checks were passing, so I merged PR {{p.number}}.
  - |
    kind: math
    pick p: prs
    user: net lines added by PR {{p.number}} || By how many lines does pull request {{p.number}} grow the codebase?
    think: I need the additions and deletions to work out the net lines added, and I have the pull request {{p.number}}.
    call: pr_get(number=p.number)
    think: The additions are {{r1.additions}} lines and the deletions {{r1.deletions}}, so I must subtract.
    calc: {{r1.additions}} - {{r1.deletions}}
    think: That is the difference, so I can answer.
    say: PR {{p.number}} adds a net {{r2}} lines.
  - |
    kind: math
    pick r: repos
    user: stars per fork for {{r.name}}, nearest whole number || What's {{r.name}}'s star to fork ratio? Round to an integer.
    think: I need the stars and forks to work out the stars per fork, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: The counts are {{r1.stars}} stars and {{r1.forks}} forks, so I must divide.
    calc: {{r1.stars}} / {{r1.forks}}
    think: That is the ratio, so I can answer.
    say: {{r.name}} has about {{'%.0f'|format(r2)}} stars per fork.
  - |
    kind: stateful
    pick p: where(prs, checks='passing')
    user: squash PR {{p.number}} in and clean up the branch || Squash-merge pull request {{p.number}}, deleting its branch.
    think: I need to squash-merge and delete the branch, and I have the pull request {{p.number}}.
    call: pr_merge(number=p.number, method='squash', delete_branch=true)
    think: That is done, so I can answer.
    say: PR {{p.number}} is squash-merged, with its branch set to be deleted.
  - |
    kind: stateful
    pick p: where(prs, checks='failing')
    user: rebase-merge PR {{p.number}} || Land pull request {{p.number}} with a rebase.
    think: I need to merge by rebase, and I have the pull request {{p.number}}.
    wrong: pr_merge(number=p.number, method='rebase')
    think: That was refused, so I must say so.
    say: PR {{p.number}} wasn't merged, because its required checks are failing.
  - |
    kind: text
    pick p: prs
    offer: pr_merge
    user: what does the reviewer want on PR {{p.number}} || Which change was requested in the review of pull request {{p.number}}?
    think: I need the change the review asks for, and I have the pull request {{p.number}}.
    call: pr_review(number=p.number)
    think: I have the review, so I can answer.
    say: {{r1.reviewer}} asked for {{p.wants}}.
  - |
    kind: single
    pick r: repos
    user: how many open PRs does {{r.name}} have || Anything open on {{r.name}}, pull request wise?
    think: I need the open pull requests, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: I have the list, so I can answer.
    say: {{r.name}} has {{'two open pull requests, ' ~ r1.open_prs[0] ~ ' and ' ~ r1.open_prs[1] if r1.open_prs else 'no open pull requests'}}.
  - |
    kind: mend
    pick r: repos
    let n: choice('fix login', 'new docs site', 'bump deps')
    user: make a branch "{{n}}" in {{r.name}} || In {{r.name}}, start a branch called {{n}}.
    think: I need to create the branch, and I have the repo {{r.name}} and the branch name.
    wrong: branch_create(repo=r.name, name=n)
    think: That failed, so I need to use hyphens.
    call: branch_create(repo=r.name, name=n|replace(' ', '-'))
    think: That is done, so I can answer.
    say: I created {{r2.branch}} from {{r2.base}}, with hyphens because spaces aren't allowed.
  - |
    kind: rule
    pick r: repos
    user: How many forks does {{r.name}} have? Just the number. || {{r.name}} fork count, digits only, its for a script
    think: I need the fork count, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: I have the count, so I can answer.
    say: {{r1.forks}}
  - |
    kind: math
    pick p: prs
    offer: pr_review
    user: i read about 4 changed lines a minute, removed ones too. hours to get through PR {{p.number}}?
    think: I need the additions and deletions to work out the hours, and I have the pull request {{p.number}}.
    call: pr_get(number=p.number)
    think: The additions are {{r1.additions}} lines and the deletions {{r1.deletions}}, so I must add them and divide by 4 a minute.
    calc: ({{r1.additions}} + {{r1.deletions}}) / 4
    think: That is the time in minutes, but I still need hours, so I must divide by 60.
    calc: {{r2}} / 60
    think: That is the time in hours, so I can answer.
    say: It would take about {{r3|round(1)}} hours.
  - |
    kind: stateful
    pick p: where(prs, checks='failing')
    offer: pr_review
    user: ship {{p.number}}. if it bounces tell me why and who wrote it
    think: I need to merge and find the author if that fails, and I have the pull request {{p.number}}.
    wrong: pr_merge(number=p.number)
    think: That was refused, but I still need the author.
    call: pr_get(number=p.number)
    think: I have the reason and the author, so I can answer.
    say: PR {{p.number}}, by {{r2.author}}, was not merged because its checks are failing.
  - |
    kind: stateful
    pick p: where(prs, checks='passing')
    offer: pr_review
    user: {{p.number}} is approved, squash it in. whats the authors email so i can say thanks
    think: I need to squash-merge and then find the author's email, and I have the pull request {{p.number}}.
    call: pr_merge(number=p.number, method='squash')
    think: That is done, but I still need the author's email.
    call: pr_get(number=p.number)
    think: I have the user {{r2.author}} but still need their email.
    call: user_get(login=r2.author)
    think: I have the email, so I can answer.
    say: PR {{p.number}} is squash-merged, and its author {{r3.real_name}} is at {{r3.email}}.
  - |
    kind: mend
    pick r: repos
    offer: pr_get
    user: what city is the person behind {{r.name}} in
    think: I need the city, and I have the user {{r.name}}.
    wrong: user_get(login=r.name)
    think: {{r.name}} was not found that way, so it may be a repo.
    call: repo_get(repo=r.name)
    think: I have the user {{r2.owner}} but still need their city.
    call: user_get(login=r2.owner)
    think: I have the city, so I can answer.
    say: {{r.name}}'s owner, {{r3.real_name}}, is in {{r3.location}}.
  - |
    kind: math
    pick r: repos
    offer: pr_get
    user: {{r.name}} gains 5 stars a day. how many weeks till 6k
    think: I need the stars to work out the weeks, and I have the repo {{r.name}}.
    call: repo_get(repo=r.name)
    think: The count is {{r1.stars}} stars, so I must take it from 6000 and divide by 5 a day.
    calc: (6000 - {{r1.stars}}) / 5
    think: That is the time in days, but I still need weeks, so I must divide by 7.
    calc: {{r2}} / 7
    think: That is the time in weeks, so I can answer.
    say: It would take about {{r3|round(1)}} weeks.
  - |
    kind: math
    pick a, b: prs
    offer: pr_merge
    user: we cap a release at 1000 added lines. room left if PRs {{a.number}} and {{b.number}} go in? just planning
    think: I need both additions to work out the room left, and I have the pull requests {{a.number}} and {{b.number}}.
    call: pr_get(number=a.number)
    call: pr_get(number=b.number)
    think: The additions are {{r1.additions}} and {{r2.additions}} lines, so I must take both from 1000.
    calc: 1000 - {{r1.additions}} - {{r2.additions}}
    think: That is the room left, so I can answer.
    say: There would be room for {{r3}} more lines.
  - |
    kind: chain
    pick p: prs
    offer: pr_get, pr_merge
    user: what did the review on {{p.number}} ask for, and wheres that reviewer based
    think: I need the review's request and the reviewer's location, and I have the pull request {{p.number}}.
    call: pr_review(number=p.number)
    think: I have the request and the user {{r1.reviewer}} but still need their location.
    call: user_get(login=r1.reviewer)
    think: I have the request and location, so I can answer.
    say: {{r2.real_name}}, based in {{r2.location}}, asked for {{p.wants}}.
  - |
    kind: ask
    pick r: repos
    offer: branch_create, repo_get
    user: need another branch on {{r.name}} for sprint 14, make one
    think: I need to create a branch, and I have the repo {{r.name}} but no branch name, so I must ask.
    say: What should the branch be called?
