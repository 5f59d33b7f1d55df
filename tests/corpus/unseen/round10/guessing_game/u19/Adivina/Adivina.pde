// Adivina el número - tarea 4b
// Las cortinas se van cerrando sobre los números que ya no pueden ser.

int pantalla = 0; // 0 inicio, 1 juego, 2 fin
int secreto, intentos;
int menor = 1, mayor = 100;
float cIzq = 0, cDer = 600;
String escrito = "";
String aviso = "Escribe un número y pulsa ENTER";

void setup() {
  size(600, 360);
  secreto = ceil(random(0.001, 100));
  textAlign(CENTER);
}

void draw() {
  background(15);
  fill(255);
  textSize(22);
  switch(pantalla) {
  case 0:
    text("ADIVINA EL NÚMERO", 300, 150);
    text("Pulsa cualquier tecla para empezar", 300, 210);
    break;
  default:
    text(aviso, 300, 290);
    text(escrito, 300, 330);
    cIzq = lerp(cIzq, (menor-1)*6, 0.4);
    cDer = lerp(cDer, mayor*6, 0.4);
    noStroke();
    fill(255, 240, 170);
    rect(0, 0, 600, 240);
    fill(130, 0, 40);
    rect(0, 0, cIzq, 240);
    rect(cDer, 0, 600-cDer, 240);
  }
}

void keyPressed() {
  if (pantalla == 0) {
    pantalla = 1;
  } else if (pantalla == 1) {
    if (keyCode == ENTER) {
      if (escrito != "") probar(int(escrito));
      escrito = "";
    } else if (keyCode == BACKSPACE) {
      escrito = "";
    } else if (key != CODED) {
      escrito = escrito + key;
    }
  }
}

void probar(int x) {
  intentos++;
  if (x < 1 || x > 100) aviso = "Error: fuera de rango (1 a 100)";
  else if (x < menor || x > mayor) aviso = "Mal intento, ese ya estaba descartado";
  else if (x < secreto) {
    aviso = "El número secreto es mayor";
    menor = x+1;
  } else if (x > secreto) {
    aviso = "El número secreto es menor";
    mayor = x-1;
  } else {
    pantalla = 2;
    if (intentos == 1) aviso = "¡Acertaste en 1 intento!";
    else aviso = "¡Acertaste en " + intentos + " intentos!";
  }
}
