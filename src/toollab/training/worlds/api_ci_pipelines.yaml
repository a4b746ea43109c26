tools:
  pipelines.trigger:
    doc: Queues a new pipeline run for a repository. Use this for fresh runs only; to repeat a job of an earlier run use the retry endpoint.
    changes: true
    params:
      repo: str | In the form owner/name, without host or .git
      ref: str = main | Branch or tag
      variables?: dict | Environment variables, all values strings
      timeout_minutes: int = 60
    returns: "{'run': rand(1000, 9999)}"
  jobs.retry:
    doc: Runs a finished job again with the same commit and settings.
    changes: true
    params:
      job_id: int | The numeric job id, without any prefix
      clear_cache: bool = false
    returns: "{'queued': true}"
  searchRuns:
    doc: Searches the run history of a repository, newest first. All filters are optional and are combined with AND.
    params:
      repo: str | owner/name
      status?: passed/failed/running/cancelled
      branch?: str
      after?: str | ISO 8601 UTC timestamp, e.g. 2024-01-31T08:00:00Z
      limit: int = 20
    returns: "{'total': rand(0, 20)}"
  create_schedule:
    doc: Sets up a recurring pipeline.
    changes: true
    params:
      repo: str | owner/name
      cron: str | Five-field cron expression in UTC, with Sunday as 0
      notify?: {type: object, properties: {channel: {type: string}, only_failures: {type: boolean}}}
    returns: "{'schedule_id': rand(10, 99)}"
scripts:
  - |
    kind: single
    user: Pushed the fix to https://git.example.com/orbit/ledger.git on branch fix/rounding. Kick off a build with DEBUG=1 and SHARDS=4, and give it two hours, it timed out last time.
    think: I need to start the build, and I have the repository.
    call: pipelines_trigger(repo='orbit/ledger', ref='fix/rounding', variables={'DEBUG': '1', 'SHARDS': '4'}, timeout_minutes=120)
  - |
    kind: single
    let j: rand(100000, 999999)
    user: Run 4471 / job #{{j}} (lint) FAILED\nnpm ERR! code EINTEGRITY\nexit status 1\nlooks like a corrupt cache to me, wipe it and run that job again
    think: I need to rerun the job with a clean cache, and I have the job number.
    call: jobs_retry(job_id=j, clear_cache=true)
  - |
    kind: single
    system: You are BuildBot. Unless told otherwise, the repository is kestrel/web.
    user: what broke on develop since 3pm UTC on 6 May 2025? five most recent is enough
    think: I need the recent failed runs, and I have the repository.
    call: searchRuns(repo='kestrel/web', status='failed', branch='develop', after='2025-05-06T15:00:00Z', limit=5)
  - |
    kind: single
    user: Our dependencies keep rotting unnoticed. Have tern/sdk build every Monday at 06:30 UTC and ping sdk-alerts, but only when it goes red.
    think: I need to set up the weekly build, and I have the repository and timing.
    call: create_schedule(repo='tern/sdk', cron='30 6 * * 1', notify={'channel': 'sdk-alerts', 'only_failures': true})
  - |
    kind: parallel
    user: The runner outage killed jobs 70112, 70115 and 70121 (70118 got through somehow). Redo the dead ones pls
    think: I need to rerun the three jobs, and I have the job numbers.
    call: jobs_retry(job_id=70112)
    call: jobs_retry(job_id=70115)
    call: jobs_retry(job_id=70121)
  - |
    kind: parallel
    user: Base image changed, so rebuild both api and worker in the nimbus org, each on staging and on tag v3.2.0.
    think: I need to start all four builds, and I have the repositories.
    call: pipelines_trigger(repo='nimbus/api', ref='staging')
    call: pipelines_trigger(repo='nimbus/api', ref='v3.2.0')
    call: pipelines_trigger(repo='nimbus/worker', ref='staging')
    call: pipelines_trigger(repo='nimbus/worker', ref='v3.2.0')
  - |
    kind: parallel
    user: 我们准备停机维护,请查一下 lotus/app 和 lotus/infra 现在还有哪些流水线在运行。
    think: I need the active runs of both, and I have the repositories.
    call: searchRuns(repo='lotus/app', status='running')
    call: searchRuns(repo='lotus/infra', status='running')
  - |
    kind: parallel
    user: build pine/docs right now, and from here on also every night at 11pm UTC
    think: I need to start a build and schedule more, and I have the repository and timing.
    call: pipelines_trigger(repo='pine/docs')
    call: create_schedule(repo='pine/docs', cron='0 23 * * *')
  - |
    kind: parallel
    user: Morning! job-5583 flaked, please retry it. And someone keeps aborting runs in atlas/mobile, list those for me.\nThanks, Wanjiru
    think: I need to rerun the job and list cancelled runs, and I have the job number and repository.
    call: jobs_retry(job_id=5583)
    call: searchRuns(repo='atlas/mobile', status='cancelled')
  - |
    kind: ask
    offer: create_schedule
    user: We should have a recurring build for delta/core, can you set one up?
    think: I need to set up a recurring build, and I have the repository but no timing, so I must ask.
    say: How often and at what time should it run?
    user: sundays 4am utc
    think: I need to set up the weekly build, and I have the repository and timing.
    call: create_schedule(repo='delta/core', cron='0 4 * * 0')
  - |
    kind: no_fit
    offer: jobs_retry
    user: job 99120 has been hanging for 50 minutes and blocks the queue, kill it
    think: I need to stop the job, but no tool fits.
    say: I can't stop a running job; you'll need to cancel it in the CI console.
  - |
    kind: no_fit
    offer: pipelines_trigger
    user: CI is green on orbit/ledger so merge feature/export into main
    think: I need to merge the branch, but no tool fits.
    say: I can't merge branches, only run pipelines on them.
  - |
    kind: no_tool
    offer: searchRuns
    user: ERROR: Job failed: exit code 137\nwhat does that code usually mean?
    think: I need the meaning of the exit code, which takes no tool.
    say: Exit code 137 means the process was killed with SIGKILL, most often because it ran out of memory.
