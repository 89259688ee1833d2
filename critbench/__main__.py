from critbench.cli.app import main

main()
