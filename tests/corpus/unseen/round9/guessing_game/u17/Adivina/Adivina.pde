/*
  Adivina el número
  Tarea 4b. Los círculos amarillos son los números que aún pueden ser.

  Ejemplo de partida:
    50 -> El número es mayor
    75 -> El número es menor
    62 -> ¡Acertaste! Lo lograste en 3 intentos.
*/
int secreto, menor, mayor, intentos;
String pista;
boolean fin, dibujado;

void setup()
{
  size(620, 200);
  empezar();
}

void empezar()
{
  secreto = int(random(1, 101));
  menor = 1; mayor = 100; intentos = 0;
  pista = "Pensé un número del 1 al 100";
  fin = false;
}

void draw()
{
  if (dibujado)
  {
    if (fin)
    {
      String r = getString(pista + "\n¿Quieres jugar otra vez? (s/n)");
      if (r.equals("s")) empezar();
      else noLoop();
    }
    else
    {
      revisar(int(getString(pista + "\nEscribe tu número:")));
    }
  }
  background(20, 60, 50);
  noStroke();
  for (int i = 0; i < 100; i++)
  {
    if (i+1 < menor || i+1 > mayor) fill(10, 35, 30);
    else fill(255, 220, 40);
    ellipse(22 + (i%25)*24, 80 + (i/25)*28, 18, 18);
  }
  fill(255);
  textSize(18);
  text(pista, 14, 36);
  dibujado = true;
}

void revisar(int n)
{
  intentos++;
  if (n <= 0 || n > 100) pista = "Error: fuera de rango";
  else if (n < menor || n > mayor) pista = "Mala jugada, ese ya estaba descartado";
  else if (n < secreto)
  {
    pista = "El número es mayor";
    menor = n+1;
  }
  else if (n > secreto)
  {
    pista = "El número es menor";
    mayor = n-1;
  }
  else
  {
    pista = "¡Acertaste! Lo lograste en " + intentos + " intento";
    if (intentos > 1) pista += "s";
    pista += ".";
    fin = true;
  }
}
