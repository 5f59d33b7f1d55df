// Adivina el número - tarea 4b
// Las cortinas se van cerrando y el número queda en la parte iluminada.
// Se escribe con el teclado y luego Enter

int oculto;
int desde = 1, hasta = 100;
int veces = 0;
String escrito = "";
String aviso = "Escribe un número del 1 al 100";
boolean fin;

void setup()
{
   size(600, 360);
   oculto = int(random(1, 101));
   noLoop();
}

void draw()
{
   background(30);
   noStroke();
   fill(255, 250, 190);
   rect(0, 0, 600, 230);
   fill(130, 10, 40);
   rect(0, 0, (desde-1)*6, 230);
   rect(hasta*6, 0, 600-hasta*6, 230);
   fill(255);
   textSize(14);
   text("1", 2, 248);
   text("50", 290, 248);
   text("100", 572, 248);
   textSize(21);
   text(aviso, 20, 295);
   text(escrito, 20, 335);
}

void keyPressed()
{
   if (fin == false)
   {
      if (Character.isDigit(key) || key == '-')
         escrito = escrito + key;
      else if (keyCode == 8)
         escrito = "";
      else if (keyCode == 10 && escrito.length() != 0)
      {
         probar(parseInt(escrito));
         escrito = "";
      }
      redraw();
   }
}

void probar(int p)
{
   veces++;
   if (p > 100 || p < 1)
      aviso = "Error: fuera de rango";
   else if (p < desde || p > hasta)
      aviso = "Mal intento, ese ya estaba descartado";
   else if (p < oculto)
   {
      aviso = "Prueba con uno mayor";
      desde = p+1;
   }
   else if (p > oculto)
   {
      aviso = "Prueba con uno menor";
      hasta = p-1;
   }
   else
   {
      fin = true;
      aviso = "¡Acertaste! Lo lograste en " + veces + " intento";
      if (veces > 1)
         aviso += "s";
   }
}
