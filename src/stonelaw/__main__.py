from stonelaw.cli import main

main()
