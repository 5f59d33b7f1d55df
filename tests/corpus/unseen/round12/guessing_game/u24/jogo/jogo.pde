// Jogo de adivinhação - trabalho 4b
// as bolinhas azuis são os números que sobram

int sorteado = int(random(100)) + 1;
int menor = 1;
int maior = 100;
int tentativas = 0;
String frase = "Adivinhe o número!";
boolean perguntar = false;

void setup() {
  size(620, 260);
}

void draw() {
  if (perguntar) {
    int chute = getInt("Digite seu palpite:");
    tentativas++;
    if (chute < menor || chute > maior) {
      frase = "Palpite ruim, esse já foi descartado";
    } else if (chute < 1 || chute > 100) {
      frase = "Erro: só vale de 1 a 100";
    } else if (chute < sorteado) {
      frase = "Muito baixo";
      menor = chute + 1;
    } else if (chute > sorteado) {
      frase = "Muito alto";
      maior = chute - 1;
    } else {
      frase = "Parabéns, você acertou em " + tentativas + " tentativas";
      noLoop();
    }
  }
  perguntar = true;

  background(255);
  for (int i = 0; i < 100; i++) {
    if (i+1 >= menor && i+1 <= maior) {
      fill(0, 100, 255);
    } else {
      fill(255);
    }
    ellipse(25 + (i % 20) * 30, 100 + (i / 20) * 30, 22, 22);
  }
  fill(0);
  textSize(22);
  text(frase, 15, 50);
}
