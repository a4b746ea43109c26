tools:
  hr.leave.submit:
    doc: Files an absence request on behalf of an employee and routes it to their line manager for approval.
    changes: true
    params:
      employee: str | E followed by five digits, zero-padded, e.g. E00042
      type: ANNUAL/SICK/PARENTAL/UNPAID
      first_day: date | YYYY-MM-DD
      last_day: date | YYYY-MM-DD, inclusive
      half_day: bool = false
    returns: "{'state': 'awaiting approval'}"
  payroll.get_payslip:
    doc: Retrieves the issued payslip of one employee for one monthly pay period.
    params:
      employee: str | E followed by five digits, zero-padded
      period: str | MM/YYYY
      year_to_date: bool = false | Add cumulative totals
    returns: "{'net': rand(1800, 5200, 2)}"
  payroll.add_overtime:
    doc: Enters extra hours into the open pay run.
    changes: true
    params:
      employee: str | E followed by five digits, zero-padded
      hours: float | Decimal hours
      multiplier: float = 1.5 | Factor on the base rate
    returns: "{'entered': hours}"
  setDeductions:
    doc: Sets voluntary deductions from gross pay. Schemes that are not listed are left alone.
    changes: true
    params:
      employee: str | E followed by five digits, zero-padded
      deductions: {type: array, items: {type: object, properties: {scheme: {type: string, enum: [pension, union, charity, share_plan]}, share: {type: number, description: Fraction of gross pay}}, required: [scheme, share]}}
    returns: "{'saved': true}"
scripts:
  - |
    kind: single
    let e: rand(100, 999)
    user: Hi team, my sister's getting married so I'd like holiday from 27 July to 4 August 2026. Handover is with Bea.\n\nNikhil Rao\nStaff no. {{e}} | Desk 4.17
    think: I need to file the holiday request, and I have the employee, leave type and dates.
    call: hr_leave_submit(employee='E00' ~ e, type='ANNUAL', first_day='2026-07-27', last_day='2026-08-04')
  - |
    kind: single
    system: You are the HR self-service assistant. The signed-in employee is E01873.
    user: the bank wants my September 2025 payslip for a mortgage, with the running totals on it
    think: I need the payslip with totals, and I have the employee and month.
    call: payroll_get_payslip(employee='E01873', period='09/2025', year_to_date=true)
  - |
    kind: single
    user: Line 3 broke down on Sunday and Marta (employee 2204) came in for 6 hours 45 minutes. That's double time under the agreement, please put it through.
    think: I need to enter the overtime, and I have the employee and hours.
    call: payroll_add_overtime(employee='E02204', hours=6.75, multiplier=2)
  - |
    kind: single
    user: Bonjour, matricule 77. Je voudrais verser 6 % à la retraite et 0,5 % aux œuvres caritatives. Merci !
    think: I need to set both deductions, and I have the employee, schemes and shares.
    call: setDeductions(employee='E00077', deductions=[{'scheme': 'pension', 'share': 0.06}, {'scheme': 'charity', 'share': 0.005}])
  - |
    kind: parallel
    user: Auditors picked their sample: staff 310 and 4551, December 2025 and the month after. Pull the slips.
    think: I need both employees' payslips for both months, and I have the employees and months.
    call: payroll_get_payslip(employee='E00310', period='12/2025')
    call: payroll_get_payslip(employee='E00310', period='01/2026')
    call: payroll_get_payslip(employee='E04551', period='12/2025')
    call: payroll_get_payslip(employee='E04551', period='01/2026')
  - |
    kind: parallel
    user: stocktake OT, usual rate\nE00912 3h30\nE00915 none, went home\nE01020 2h15\nE01133 5h
    think: I need to enter three people's overtime, and I have the employees and hours.
    call: payroll_add_overtime(employee='E00912', hours=3.5)
    call: payroll_add_overtime(employee='E01020', hours=2.25)
    call: payroll_add_overtime(employee='E01133', hours=5)
  - |
    kind: parallel
    user: E03340 was off with flu 9-11 Feb 2026, and also wants the afternoon of Feb 20 as vacation.
    think: I need to file both absences, and I have the employee, leave types and dates.
    call: hr_leave_submit(employee='E03340', type='SICK', first_day='2026-02-09', last_day='2026-02-11')
    call: hr_leave_submit(employee='E03340', type='ANNUAL', first_day='2026-02-20', last_day='2026-02-20', half_day=true)
  - |
    kind: parallel
    user: Baby's due soon! I'm E00568. Book my paternity leave for all of June 2026 and drop my share plan to zero.
    think: I need to file leave and stop the deduction, and I have the employee, leave type, dates and scheme.
    call: hr_leave_submit(employee='E00568', type='PARENTAL', first_day='2026-06-01', last_day='2026-06-30')
    call: setDeductions(employee='E00568', deductions=[{'scheme': 'share_plan', 'share': 0}])
  - |
    kind: parallel
    user: Add 90 minutes at time and a quarter for no. 6120, and send me her March 2026 slip, she's querying the tax.
    think: I need to enter the overtime and get the payslip, and I have the employee, hours and month.
    call: payroll_add_overtime(employee='E06120', hours=1.5, multiplier=1.25)
    call: payroll_get_payslip(employee='E06120', period='03/2026')
  - |
    kind: ask
    offer: payroll_add_overtime
    user: E00481 stayed late on Tuesday, put in the overtime.
    think: I need to enter the overtime, and I have the employee but no hours, so I must ask.
    say: How many extra hours did they work?
    user: two and a half
    think: I need to enter the overtime, and I have the employee and hours.
    call: payroll_add_overtime(employee='E00481', hours=2.5)
  - |
    kind: no_fit
    offer: hr_leave_submit
    user: How many days of annual leave does E00233 have left for 2026?
    think: I need the leave balance, but no tool fits.
    say: I can't see leave balances, only file requests.
  - |
    kind: no_fit
    offer: setDeductions
    user: E01450 got promoted, raise her base salary by 4%.
    think: I need to raise a salary, but no tool fits.
    say: I can't change salaries.
  - |
    kind: no_tool
    offer: payroll_get_payslip
    user: first job, sorry if dumb: gross vs net on a payslip?
    think: I need the meaning of gross and net, which takes no tool.
    say: Gross is your pay before tax and deductions, and net is what you actually receive.
