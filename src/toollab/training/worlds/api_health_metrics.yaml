tools:
  body_mass_index:
    doc: Calculate BMI.
    params:
      weight: float | Kilograms if metric, pounds if imperial
      height: float | Centimetres if metric, inches if imperial
      system: metric/imperial = metric
    returns: "{'bmi': round(weight / height / height * (10000 if system == 'metric' else 703), 1)}"
  cardio.target_heart_rate:
    doc: Training heart rate for an effort level.
    params:
      age: int
      intensity: float | Fraction of maximum effort, from 0 to 1
      resting_bpm?: int
    returns: "{'bpm': round((220 - age) * intensity)}"
  cardio.pressure_summary:
    doc: Average and classify blood pressure readings.
    params:
      readings: {type: array, items: {type: object, properties: {systolic: {type: integer}, diastolic: {type: integer}}, required: [systolic, diastolic]}}
      on_medication: bool = false
    returns: "{'readings': len(readings)}"
  estimate_vo2max:
    doc: Aerobic capacity from a timed run.
    params:
      distance_m: int | In metres
      time_s: int | In seconds
      sex?: F/M
    returns: "{'vo2max': rand(30, 58, 1)}"
scripts:
  - |
    kind: single
    let w: rand(120, 220)
    user: What's the BMI of someone 5 ft 10 who weighs {{w}} lb?
    think: I need the BMI, and I have the weight and height.
    call: body_mass_index(weight=w, height=70, system='imperial')
  - |
    kind: single
    let a: rand(22, 68)
    user: I'm {{a}}, 74 kg, with a resting pulse of 58. What heart rate is 75% effort?
    think: I need the target heart rate, and I have the age and effort.
    call: cardio_target_heart_rate(age=a, intensity=0.75, resting_bpm=58)
  - |
    kind: single
    user: Classify my readings of 138/88, 142/91 and 129 over 84. I take tablets for it.
    think: I need the pressure category, and I have the readings.
    call: cardio_pressure_summary(readings=[{'systolic': 138, 'diastolic': 88}, {'systolic': 142, 'diastolic': 91}, {'systolic': 129, 'diastolic': 84}], on_medication=true)
  - |
    kind: single
    user: A woman runs 5 km in 24:30. Estimate her VO2 max.
    think: I need the VO2 max, and I have the distance and time.
    call: estimate_vo2max(distance_m=5000, time_s=1470, sex='F')
  - |
    kind: parallel
    user: Find the heart rates at 60% and 85% effort for a 30-year-old and for a 55-year-old.
    think: I need the heart rates at both efforts and ages, and I have the ages and efforts.
    call: cardio_target_heart_rate(age=30, intensity=0.6)
    call: cardio_target_heart_rate(age=30, intensity=0.85)
    call: cardio_target_heart_rate(age=55, intensity=0.6)
    call: cardio_target_heart_rate(age=55, intensity=0.85)
  - |
    kind: parallel
    user: I'm 1.68 m. What is my BMI now at 81.5 kg, and what would it be at 75 and at 70?
    think: I need the BMI at all three weights, and I have the weights and height.
    call: body_mass_index(weight=81.5, height=168)
    call: body_mass_index(weight=75, height=168)
    call: body_mass_index(weight=70, height=168)
  - |
    kind: parallel
    user: In the twelve-minute test my son covered 2.8 km and my daughter 2,450 m. VO2 max for each?
    think: I need the VO2 max of both, and I have the distances and time.
    call: estimate_vo2max(distance_m=2800, time_s=720, sex='M')
    call: estimate_vo2max(distance_m=2450, time_s=720, sex='F')
  - |
    kind: parallel
    user: Patient aged 47, 182 cm, 96 kg, BP 131/85. Give BMI, pressure category and the pulse for exercising at half effort.
    think: I need the BMI, category and pulse, and I have the weight, height, reading, age and effort.
    call: body_mass_index(weight=96, height=182)
    call: cardio_pressure_summary(readings=[{'systolic': 131, 'diastolic': 85}])
    call: cardio_target_heart_rate(age=47, intensity=0.5)
  - |
    kind: parallel
    user: I ran 10k in exactly an hour. What's my VO2 max, and my BMI at 150 pounds and six feet?
    think: I need the VO2 max and BMI, and I have the distance, time, weight and height.
    call: estimate_vo2max(distance_m=10000, time_s=3600)
    call: body_mass_index(weight=150, height=72, system='imperial')
  - |
    kind: ask
    offer: body_mass_index
    user: I weigh 67 kilos and I'm 34. BMI?
    think: I need the BMI, and I have the weight but no height, so I must ask.
    say: How tall are you?
    user: 1m59
    think: I need the BMI, and I have the weight and height.
    call: body_mass_index(weight=67, height=159)
  - |
    kind: no_fit
    offer: body_mass_index
    user: What is my bone density if I'm 165 cm and 58 kg?
    think: I need the bone density, but no tool fits.
    say: I can't work out bone density; it takes a DEXA scan.
  - |
    kind: no_fit
    offer: cardio_target_heart_rate
    user: I'm 41. Read my current pulse off my watch.
    think: I need the pulse from a watch, but no tool fits.
    say: I can't read data from your watch.
  - |
    kind: no_tool
    offer: cardio_pressure_summary
    user: What does systolic mean?
    think: I need the meaning of systolic, which takes no tool.
    say: It is the pressure in your arteries while the heart contracts, the upper number of a reading.
