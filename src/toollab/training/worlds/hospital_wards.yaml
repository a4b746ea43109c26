tables:
  wards:
    - [ward, specialty, floor, beds, occupied, nurses_day, nurses_night, visiting, charge_nurse]
    - [Juniper, cardiology, 4, 28, 24, 8, 4, 2 pm to 8 pm, Bronwen Rees]
    - [Rowan, orthopaedics, 2, 32, 27, 9, 3, 10 am to 7 pm, Tariq Mansour]
    - [Willow, respiratory, 5, 20, 20, 6, 5, 3 pm to 6 pm, Ngozi Eze]
    - [Hazel, rehabilitation, 1, 25, 18, 5, 2, 9 am to 9 pm, Oskar Lindgren]
  patients:
    - [mrn, name, ward, bed, consultant, handover, need]
    - [P-5521, Arthur Penhale, Juniper, 12, Dr Szabó, Slept well. His hearing aid needs a new battery. His daughter visits after lunch., a new hearing aid battery]
    - [P-6038, Fatima Zahra Idrissi, Rowan, 7, Dr Achterberg, Walked to the door with a frame. She needs an interpreter for the ward round. Pain is controlled., an interpreter for the ward round]
    - [P-7194, Nguyễn Văn Bình, Juniper, 3, Dr Mbeki, A settled night. He needs transport booked for going home. His bag is packed., transport booked for going home]
    - [P-8460, Rosa Quispe, Rowan, 21, Dr Achterberg, In good spirits. She needs a higher chair by the bed. The dressing is dry., a higher chair by the bed]
  doctors:
    - [name, bleep, secretary, rounds]
    - [Dr Szabó, 2207, Ilse Brandt, Monday and Thursday]
    - [Dr Achterberg, 3418, Colm Devlin, Tuesday and Friday]
    - [Dr Mbeki, 1965, Sunita Pillai, Wednesday]
tools:
  find_record_number:
    doc: Gives the medical record number for a patient's name.
    params: {patient_name: str}
    returns: find(patients, name=patient_name).mrn
  get_admission:
    doc: Ward, bed and consultant of an inpatient.
    params:
      mrn: str | Medical record number, such as P-1000
    returns: only(find(patients, mrn=mrn), 'mrn', 'name', 'ward', 'bed', 'consultant')
  get_ward:
    doc: Capacity, staffing and visiting hours of a ward.
    params: {ward: str}
    returns: find(wards, ward=ward)
  get_consultant:
    doc: How to reach a consultant, and their ward round days.
    params: {name: str}
    returns: find(doctors, name=name)
  get_handover:
    doc: The nurses' handover note.
    params: {mrn: str}
    returns: only(find(patients, mrn=mrn), 'name', 'handover')
  transfer_patient:
    doc: Move an inpatient to another ward.
    changes: true
    params: {mrn: str, to_ward: str}
    returns: |
      only(update(find(patients, mrn=mrn), ward=to_ward), 'name', 'ward') if find(wards, ward=to_ward).occupied < find(wards, ward=to_ward).beds else fail('That ward has no free beds.')
  request_porter:
    doc: Ask for a porter.
    changes: true
    params:
      ward: str
      equipment: wheelchair/trolley/bed
      urgent: bool = false
    returns: |
      'A porter will reach ' ~ ward ~ ' in ' ~ rand(4, 18) ~ ' minutes.'
scripts:
  - |
    kind: chain
    pick p: patients
    user: when can i visit {{p.name}} || My neighbour {{p.name}} was admitted 2 days ago. What are the visiting hours?
    think: I need the visiting hours, and I have the patient's name {{p.name}}.
    call: find_record_number(patient_name=p.name)
    think: I have the record number {{r1}} but still need the ward's visiting hours.
    call: get_admission(mrn=r1)
    think: I have the ward {{r2.ward}} but still need its visiting hours.
    call: get_ward(ward=r2.ward)
    think: I have the hours, so I can answer.
    say: {{p.name}} is on {{r2.ward}} ward, where visiting is from {{r3.visiting}}.
  - |
    kind: chain
    pick p: patients
    user: bleep for {{p.mrn}}'s consultant || How do I bleep the doctor in charge of patient {{p.mrn}}?
    think: I need the consultant's bleep, and I have the record number {{p.mrn}}.
    call: get_admission(mrn=p.mrn)
    think: I have the consultant {{r1.consultant}} but still need their bleep.
    call: get_consultant(name=r1.consultant)
    think: I have the bleep, so I can answer.
    say: Bleep {{r2.name}} on {{r2.bleep}}.
  - |
    kind: chain
    pick p: patients
    user: Which bed is {{p.name}} in? || flowers for {{p.name}}, ward and bed?
    think: I need the ward and bed, and I have the patient's name {{p.name}}.
    call: find_record_number(patient_name=p.name)
    think: I have the record number {{r1}} but still need the ward and bed.
    call: get_admission(mrn=r1)
    think: I have the bed, so I can answer.
    say: {{p.name}} is in bed {{r2.bed}} on {{r2.ward}} ward.
  - |
    kind: chain
    pick p: patients
    user: Get a porter with a wheelchair to wherever {{p.mrn}} is. || patient {{p.mrn}} needs a wheelchair porter
    think: I need the patient's ward before I can send a porter, and I have the record number {{p.mrn}}.
    call: get_admission(mrn=p.mrn)
    think: The ward is {{r1.ward}}, so I must send a porter there with a wheelchair.
    call: request_porter(ward=r1.ward, equipment='wheelchair')
    think: That is done, so I can answer.
    say: I asked for a wheelchair for {{r1.name}}. {{r2}}
  - |
    kind: single
    pick w: wards
    user: how many nurses on {{w.ward}} overnight || What's the night staffing on {{w.ward}} ward?
    think: I need the night staffing, and I have the ward {{w.ward}}.
    call: get_ward(ward=w.ward)
    think: I have the staffing, so I can answer.
    say: {{w.ward}} has {{r1.nurses_night}} nurses at night.
  - |
    kind: parallel
    pick a, b, c: wards
    user: who's in charge on {{a.ward}}, {{b.ward}} and {{c.ward}} || List the charge nurses for wards {{a.ward}}, {{b.ward}} and {{c.ward}}.
    think: I need the charge nurses, and I have the three wards.
    call: get_ward(ward=a.ward)
    call: get_ward(ward=b.ward)
    call: get_ward(ward=c.ward)
    think: I have all three, so I can answer.
    say: {{r1.charge_nurse}} is in charge on {{a.ward}}, {{r2.charge_nurse}} on {{b.ward}} and {{r3.charge_nurse}} on {{c.ward}}.
  - |
    kind: parallel
    pick d: doctors
    pick w: wards
    user: {{d.name}}'s round days, and what floor is {{w.ward}} || Which days does {{d.name}} do rounds? Also, which floor for {{w.ward}} ward?
    think: I need the round days and the floor, and I have the consultant {{d.name}} and the ward {{w.ward}}.
    call: get_consultant(name=d.name)
    call: get_ward(ward=w.ward)
    think: I have both, so I can answer.
    say: {{d.name}} does rounds on {{r1.rounds}}, and {{w.ward}} is on floor {{r2.floor}}.
  - |
    kind: math
    pick a, b: wards
    user: empty beds on {{a.ward}} and {{b.ward}} combined || How many free beds do {{a.ward}} and {{b.ward}} have altogether?
    think: I need the beds and patients to work out the total of free beds, and I have the wards {{a.ward}} and {{b.ward}}.
    call: get_ward(ward=a.ward)
    call: get_ward(ward=b.ward)
    think: The wards have {{r1.beds}} and {{r2.beds}} beds with {{r1.occupied}} and {{r2.occupied}} taken, so I must subtract for each and add.
    calc: ({{r1.beds}} - {{r1.occupied}}) + ({{r2.beds}} - {{r2.occupied}})
    think: That is the total, so I can answer.
    say: They have {{r3}} free beds between them.
  - |
    kind: math
    pick w: wards
    user: {{w.ward}} occupancy %, whole number || How full is {{w.ward}} ward, to the nearest percent?
    think: I need the beds and patients to work out the percentage occupied, and I have the ward {{w.ward}}.
    call: get_ward(ward=w.ward)
    think: The ward has {{r1.occupied}} of {{r1.beds}} beds taken, so I must divide and multiply by 100.
    calc: {{r1.occupied}} / {{r1.beds}} * 100
    think: That is the percentage, so I can answer.
    say: {{w.ward}} is {{'%.0f'|format(r2)}}% full.
  - |
    kind: stateful
    pick p: patients
    user: transfer {{p.name}} to Hazel || {{p.name}} is ready for Hazel ward. Make the move.
    think: I need the record number before I can make the transfer, and I have the patient's name {{p.name}}.
    call: find_record_number(patient_name=p.name)
    think: The record number is {{r1}}, so I must transfer that patient to Hazel.
    call: transfer_patient(mrn=r1, to_ward='Hazel')
    think: That is done, so I can answer.
    say: {{r2.name}} has been transferred to {{r2.ward}}.
  - |
    kind: stateful
    pick p: patients
    user: move {{p.mrn}} to Willow || Please transfer patient {{p.mrn}} to Willow ward.
    think: I need to transfer the patient, and I have the record number {{p.mrn}} and the ward Willow.
    wrong: transfer_patient(mrn=p.mrn, to_ward='Willow')
    think: That was refused, so I must say so.
    say: I couldn't transfer {{p.mrn}}, because Willow has no free beds.
  - |
    kind: text
    pick p: patients
    offer: transfer_patient
    user: anything outstanding in the handover for {{p.mrn}} || According to the handover, what does {{p.mrn}} need?
    think: I need the patient's needs from the handover, and I have the record number {{p.mrn}}.
    call: get_handover(mrn=p.mrn)
    think: I have the note, so I can answer.
    say: {{r1.name}} needs {{p.need}}.
  - |
    kind: ask
    pick w: wards
    offer: request_porter
    user: need a porter with a trolley, right now || Urgent: send a porter and a trolley!
    think: I need to request a porter, but I have no ward, so I must ask.
    say: Which ward should the porter come to?
    user: {{w.ward}} || We're on {{w.ward}}.
    think: I need to request a porter, and I have the ward {{w.ward}}.
    call: request_porter(ward=w.ward, equipment='trolley', urgent=true)
    think: That is done, so I can answer.
    say: I made an urgent request for a trolley. {{r1}}
  - |
    kind: not_found
    let n: choice('Harold Finch', 'Marta Kowalczyk', 'Sione Tuala')
    user: what ward is {{n}} on || I'm looking for a patient, {{n}}. Where are they?
    think: I need the patient's ward, and I have the patient's name {{n}}.
    call: find_record_number(patient_name=n)
    think: {{n}} was not found, so I must say so.
    say: I couldn't find a patient called {{n}}.
  - |
    kind: math
    pick w: wards
    user: overnight on {{w.ward}}, how many patients does each nurse have
    think: I need the patients and night nurses to work out each nurse's load, and I have the ward {{w.ward}}.
    call: get_ward(ward=w.ward)
    think: The patients are {{r1.occupied}} and the night nurses are {{r1.nurses_night}}, so I must divide.
    calc: {{r1.occupied}} / {{r1.nurses_night}}
    think: That is each nurse's load, so I can answer.
    say: Each nurse has {{r2|round(1)}} patients.
  - |
    kind: math
    pick w: wards
    user: Every patient on {{w.ward}} gets a 750 ml jug twice a day. Litres a day?
    think: I need the patient count to work out the litres, and I have the ward {{w.ward}}.
    call: get_ward(ward=w.ward)
    think: The patients are {{r1.occupied}}, so I must multiply by 2 jugs of 750 ml.
    calc: {{r1.occupied}} * 2 * 750
    think: That is the millilitres, but I still need litres, so I must divide by 1000.
    calc: {{r2}} / 1000
    think: That is the litres, so I can answer.
    say: That is {{r3}} litres a day.
  - |
    kind: math
    offer: transfer_patient
    user: if Willow shut and Hazel's empty beds took who they could, how many would have nowhere to go
    think: I need the patients and free beds to work out the overflow, and I have the wards Willow and Hazel.
    call: get_ward(ward='Willow')
    call: get_ward(ward='Hazel')
    think: Hazel has {{r2.beds}} beds with {{r2.occupied}} taken, so I must subtract.
    calc: {{r2.beds}} - {{r2.occupied}}
    think: That is the free beds, but I still need the overflow, so I must take them from Willow's {{r1.occupied}} patients.
    calc: {{r1.occupied}} - {{r3}}
    think: That is the overflow, so I can answer.
    say: {{r4}} patients would have no bed.
  - |
    kind: stateful
    pick p: patients
    user: {{p.mrn}} is fit for Hazel, move them. when can the family come there?
    think: I need to transfer the patient and then see the visiting hours, and I have the record number {{p.mrn}} and the ward Hazel.
    call: transfer_patient(mrn=p.mrn, to_ward='Hazel')
    think: That is done, but I still need the visiting hours.
    call: get_ward(ward='Hazel')
    think: I have the hours, so I can answer.
    say: {{r1.name}} is now on Hazel, where visiting is {{r2.visiting}}.
  - |
    kind: stateful
    pick p: patients
    user: Send {{p.mrn}} to Willow. If they won't have it, find out who's in charge up there.
    think: I need to transfer the patient, and I have the record number {{p.mrn}} and the ward Willow.
    wrong: transfer_patient(mrn=p.mrn, to_ward='Willow')
    think: That was refused, but I still need the charge nurse.
    call: get_ward(ward='Willow')
    think: I have the charge nurse, so I can answer.
    say: Willow has no free beds, so the move failed, and {{r2.charge_nurse}} is in charge there.
  - |
    kind: mend
    pick p: patients
    user: consultant for {{p.name}}?
    think: I need the consultant, and I have the patient {{p.name}}.
    wrong: get_admission(mrn=p.name)
    think: {{p.name}} was not found that way, so I must search.
    call: find_record_number(patient_name=p.name)
    think: I have the record number {{r2}} but still need the consultant.
    call: get_admission(mrn=r2)
    think: I have the consultant, so I can answer.
    say: {{p.name}} is under {{r3.consultant}}.
  - |
    kind: chain
    pick p: patients
    offer: get_handover
    user: which floor is {{p.mrn}} on and what days does their doctor come round
    think: I need the floor and the consultant's round days, and I have the record number {{p.mrn}}.
    call: get_admission(mrn=p.mrn)
    think: I have the ward {{r1.ward}} and the consultant {{r1.consultant}} but still need the floor and round days.
    call: get_ward(ward=r1.ward)
    call: get_consultant(name=r1.consultant)
    think: I have the floor and the round days, so I can answer.
    say: {{r1.ward}} is on floor {{r2.floor}}, and {{r3.name}} comes on {{r3.rounds}}.
  - |
    kind: no_tool
    offer: request_porter, transfer_patient
    user: porter's here, all sorted. night night
    think: No tool is needed.
    say: Glad it is sorted. Good night!
