// notes from class
for (int i = 0; i < 10; i++)
   System.out.print("?")
