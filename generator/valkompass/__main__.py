from valkompass.cli import main

main()
