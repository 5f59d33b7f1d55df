// Tarea 4b - Adivina el número
// Las cortinas del teatro se van cerrando y solo dejan ver
// los números que todavía pueden ser.

Juego juego;
String escrito = "";

void setup() {
  size(700, 400);
  juego = new Juego();
}

void draw() {
  background(30);
  dibujarTeatro(juego.menor, juego.mayor);
  fill(255);
  textAlign(CENTER);
  textSize(20);
  text(juego.aviso, width/2, 310);
  if (!juego.fin) {
    text("Tu número: " + escrito, width/2, 360);
  }
}

void keyPressed() {
  if (juego.fin) {
    return;
  }
  switch(key) {
  case ENTER:
  case RETURN:
    juego.probar(int(escrito));
    escrito = "";
    break;
  case BACKSPACE:
    escrito = "";
    break;
  default:
    if (Character.isDigit(key) || key == '-') {
      escrito += key;
    }
  }
}
