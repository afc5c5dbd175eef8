why: The three modules called Utils have sides of 10, 20 and 30, and the two with aliases add up to 50.
texts: ["10 20 30 Utils.20 50"]
exact: true
