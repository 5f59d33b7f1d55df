while True:
    saldo = 100.00
    print("=== Caixa Eletrônico ===")
    print("[1] Ver saldo\n[2] Depositar\n[3] Sacar\n[0] Sair")
    opcao = int(input("Digite a opção: "))
    if opcao == 0:
        print("Até logo!")
        break
    elif opcao == 1:
        print(f"Saldo atual: R$ {saldo:.2f}")
    elif opcao == 2:
        valor = float(input("Valor do depósito: "))
        if valor > 0:
            saldo += valor
            print(f"Depósito feito. Novo saldo: R$ {saldo:.2f}")
        else:
            print("Valor inválido.")
    elif opcao == 3:
        valor = float(input("Valor do saque: "))
        if valor <= 0:
            print("Valor inválido.")
        elif valor > saldo:
            print("Saldo insuficiente.")
        else:
            saldo -= valor
            print(f"Saque feito. Novo saldo: R$ {saldo:.2f}")
    else:
        print("Opção inválida.")
