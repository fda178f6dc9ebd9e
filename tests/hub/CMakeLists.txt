li4_test(hub_test li4_hub li4_test_server)
