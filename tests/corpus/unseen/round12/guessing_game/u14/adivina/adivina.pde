/*
  Tarea 4b - Adivina el número
  La recta numérica marca entre corchetes dónde hay que seguir buscando
*/
import static javax.swing.JOptionPane.*;

int secreto, izq, der, intentos;
int mejor = 0;
String aviso;
boolean pintado = false;

void setup() {
	size(660, 180);
	empezar();
}

void empezar() {
	secreto = int(random(1, 101));
	izq = 1;
	der = 100;
	intentos = 0;
	aviso = "Pensé un número del 1 al 100.";
}

void draw() {
	if (!pintado) {
		recta();
		pintado = true;
		return;
	}
	pintado = false;
	int n = int(showInputDialog(aviso + "\n¿Cuál es?"));
	intentos++;
	if (n < 1 || n > 100) aviso = "Error: fuera de rango.";
	else if (n < izq || n > der) aviso = "Mal intento, ese ya estaba descartado.";
	else if (n > secreto) {
		aviso = "Mi número es menor.";
		der = n - 1;
	} else if (n < secreto) {
		aviso = "Mi número es mayor.";
		izq = n + 1;
	} else {
		if (mejor == 0 || intentos < mejor) mejor = intentos;
		String palabra = " intentos";
		if (intentos == 1) palabra = " intento";
		showMessageDialog(null, "¡Acertaste en " + intentos + palabra + "!\nRécord: " + mejor);
		if (showConfirmDialog(null, "¿Jugar otra vez?", "Fin", YES_NO_OPTION) == YES_OPTION) empezar();
		else noLoop();
	}
}

void recta() {
	background(255);
	stroke(170);
	strokeWeight(1);
	line(36, 90, 630, 90);
	fill(0);
	for (int i = 10; i <= 100; i += 10) {
		line(30+i*6, 85, 30+i*6, 95);
		text(i, 24+i*6, 130);
	}
	int a = 27+izq*6, b = 33+der*6;
	stroke(150, 0, 200);
	strokeWeight(5);
	line(a, 90, b, 90);
	line(a, 70, a, 110);
	line(b, 70, b, 110);
}
