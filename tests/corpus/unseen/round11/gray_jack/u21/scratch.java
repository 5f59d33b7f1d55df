// from lecture
int x = (int) Math.random() * 10
while (x < 21) {
