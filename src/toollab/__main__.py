from toollab.cli import main

main()
