// trying out the cast
int x = (int) Math.random() * 10
System.out.println(x);   always 0 why
