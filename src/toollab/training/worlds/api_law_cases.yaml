tools:
  caselaw.search:
    doc: Search court decisions by topic.
    params:
      topic: str | The legal subject
      state?: str | Two-letter US state code
      years?: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: First and last year}
      court_level: any/trial/appellate/supreme = any
      limit: int = 10
    returns: "{'matches': rand(1, 10)}"
  caselaw.get_case:
    doc: Retrieve one case by its name.
    params:
      title: str | Written as 'Plaintiff v. Defendant'
      sections?: {type: array, items: {type: string, enum: [facts, holding, dissent, citations]}}
      full_text: bool = false
    returns: "{'title': title, 'pages': rand(8, 60)}"
  filing_deadline:
    doc: Last day to file a civil claim under the statute of limitations.
    params:
      claim: personal_injury/contract/defamation/property_damage
      state: str | Two-letter US state code
      incident_date: date | YYYY-MM-DD
      claimant_is_minor: bool = false
    returns: "{'years_allowed': rand(1, 6)}"
  judgment_interest:
    doc: Interest accrued on an unpaid judgment.
    params:
      award: float | In dollars
      rate: float | Annual rate as a decimal
      days: int
    returns: "{'interest': round(award * rate * days / 365, 2)}"
scripts:
  - |
    kind: single
    pick s: [['Ohio', 'OH'], ['Maine', 'ME'], ['Missouri', 'MO'], ['Alaska', 'AK']]
    user: Find five appeals court decisions on adverse possession in {{s[0]}} from the 1990s.
    think: I need the matching decisions, and I have the topic.
    call: caselaw_search(topic='adverse possession', state=s[1], years=[1990, 1999], court_level='appellate', limit=5)
  - |
    kind: single
    user: Show me what the court decided and what the minority wrote in Harlan versus Pruitt.
    think: I need the ruling and dissent, and I have the case Harlan v. Pruitt.
    call: caselaw_get_case(title='Harlan v. Pruitt', sections=['holding', 'dissent'])
  - |
    kind: single
    user: A 12-year-old broke her arm at a Georgia trampoline park on July 9th, 2024. By when must the suit be filed?
    think: I need the filing deadline, and I have the claim, state and date.
    call: filing_deadline(claim='personal_injury', state='GA', incident_date='2024-07-09', claimant_is_minor=true)
  - |
    kind: single
    user: Calculate the interest on a $2.4 million judgment left unpaid for six weeks at 9% a year.
    think: I need the interest, and I have the award, rate and days.
    call: judgment_interest(award=2400000, rate=0.09, days=42)
  - |
    kind: parallel
    user: Look for cases on trade secrets and on wrongful termination, in both Texas and Nevada.
    think: I need cases on both topics in both states, and I have the topics and states.
    call: caselaw_search(topic='trade secrets', state='TX')
    call: caselaw_search(topic='trade secrets', state='NV')
    call: caselaw_search(topic='wrongful termination', state='TX')
    call: caselaw_search(topic='wrongful termination', state='NV')
  - |
    kind: parallel
    user: Get the complete opinions in Osei vs Danforth and Lindqvist vs Baird, and only the facts of Moreau vs Tate.
    think: I need two opinions and one case's facts, and I have the three cases.
    call: caselaw_get_case(title='Osei v. Danforth', full_text=true)
    call: caselaw_get_case(title='Lindqvist v. Baird', full_text=true)
    call: caselaw_get_case(title='Moreau v. Tate', sections=['facts'])
  - |
    kind: parallel
    user: On 3 February 2025 a Vermont builder walked out on our agreement and libelled us online. What are the deadlines for each claim?
    think: I need both filing deadlines, and I have the claims, state and date.
    call: filing_deadline(claim='contract', state='VT', incident_date='2025-02-03')
    call: filing_deadline(claim='defamation', state='VT', incident_date='2025-02-03')
  - |
    kind: parallel
    user: A neighbour's tree crushed my garage in Iowa on Dec 1, 2023. How long do I have to sue, and are there negligence rulings from that state's highest court?
    think: I need the deadline and rulings, and I have the claim, state, date and topic.
    call: filing_deadline(claim='property_damage', state='IA', incident_date='2023-12-01')
    call: caselaw_search(topic='negligence', state='IA', court_level='supreme')
  - |
    kind: parallel
    user: Pull up Quill v. Navarro, and work out 200 days of interest at 5.5% on its $86,000 award.
    think: I need the case and interest, and I have the title, award, rate and days.
    call: caselaw_get_case(title='Quill v. Navarro')
    call: judgment_interest(award=86000, rate=0.055, days=200)
  - |
    kind: ask
    offer: filing_deadline
    user: Is it too late to sue over a breach of contract?
    think: I need the filing deadline, and I have the claim but no state or date, so I must ask.
    say: In which state was this, and on what date did the breach happen?
    user: Oregon, 15 Aug 2021
    think: I need the filing deadline, and I have the claim, state and date.
    call: filing_deadline(claim='contract', state='OR', incident_date='2021-08-15')
  - |
    kind: no_fit
    offer: caselaw_search
    user: Find me a good divorce lawyer in Colorado.
    think: I need a divorce lawyer, but no tool fits.
    say: I can't find lawyers; the Colorado Bar Association has a directory.
  - |
    kind: no_fit
    offer: caselaw_get_case
    user: File a notice of appeal in Benning v. Achebe.
    think: I need to file an appeal, but no tool fits.
    say: I can't file documents with a court.
  - |
    kind: no_tool
    offer: judgment_interest
    user: What are punitive damages?
    think: I need the meaning of punitive damages, which takes no tool.
    say: They are damages awarded beyond the actual loss, to punish serious misconduct and deter it.
