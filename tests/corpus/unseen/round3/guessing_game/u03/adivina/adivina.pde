// Juego de adivinar el número
// Autor: A. Estudiante
int numero = floor(random(1, 101));
int a = 1, b = 100, intentos = 0;
boolean listo = false;
String m = "Adivina mi número";

void setup() {
  size(520, 200);
}
void draw() {
  if (listo) jugar();
  listo = true;
  background(220);
  fill(0);
  rect(10, 80, 500, 40);
  text(m, 10, 40);
  fill(200, 0, 0);
  rect(10+(a-1)*5, 80, (b-a+1)*5, 40);
}
void jugar() {
  int x = getInt("Escribe un número (1-100)");
  intentos++;
  if (x > 100 || x < 1) {
    m = "Error: fuera de rango";
  } else if (x < a || x > b) {
    m = "Mala jugada, ese ya estaba descartado";
  } else if (x == numero) {
    m = "¡Acertaste en " + intentos + " intento";
    if (intentos > 1) m += "s";
    noLoop();
  } else if (x < numero) {
    m = "El número es mayor";
    a = x+1;
  } else {
    m = "El número es menor";
    b = x-1;
  }
}
