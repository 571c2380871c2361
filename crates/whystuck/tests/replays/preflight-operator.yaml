evidence:
  answered:
  - objects:
      detail: metadata
      filter: finalized
      kind: Pod
  - objects:
      detail: metadata
      filter: owned
      kind: Pod
      namespace: operator-inside
  - objects:
      detail: metadata
      filter: finalized
      kind: ReplicaSet.apps
  - objects:
      detail: metadata
      filter: owned
      kind: ReplicaSet.apps
      namespace: operator-inside
  - objects:
      detail: metadata
      filter: finalized
      kind: Vault.operator-inside.example.com
  - objects:
      detail: metadata
      filter: owned
      kind: Vault.operator-inside.example.com
      namespace: operator-inside
  discovery:
    broken: {}
    resources:
    - aliases:
      - po
      deletable: true
      kind: Pod
      namespaced: true
      plural: pods
      versions:
      - v1
    - aliases:
      - rs
      deletable: true
      kind: ReplicaSet.apps
      namespaced: true
      plural: replicasets
      versions:
      - v1
    - deletable: true
      kind: Vault.operator-inside.example.com
      namespaced: true
      plural: vaults
      versions:
      - v1
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:39Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:39Z"
        lastTransitionTime: "2025-01-01T11:58:39Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      generateName: vault-operator-68b7ccf46c-
      labels:
        app: vault-operator
        pod-template-hash: 68b7ccf46c
      name: vault-operator-68b7ccf46c-7w4hr
      namespace: operator-inside
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: vault-operator-68b7ccf46c
        uid: 00000009-0000-4000-8000-000000000009
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-mk7xq
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-mk7xq
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://e077e3e2e79e58235c524d487b0881c9440d7c447b8e92af9495c2439929e230
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      labels: {}
      name: vault-operator
      namespace: operator-inside
      uid: 00000038-0000-4000-8000-000000000038
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: vault-operator
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:34Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ReplicaSet "vault-operator-68b7ccf46c" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:21Z"
      finalizerManagers: {}
      labels:
        app: vault-operator
        pod-template-hash: 68b7ccf46c
      name: vault-operator-68b7ccf46c
      namespace: operator-inside
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: vault-operator
        uid: 00000038-0000-4000-8000-000000000038
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: vault-operator
            pod-template-hash: 68b7ccf46c
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: Vault.operator-inside.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:35Z"
      finalizerManagers:
        operator-inside.example.com/seal: vault-operator
      finalizers:
      - operator-inside.example.com/seal
      labels: {}
      lastReconciled: "2025-01-01T11:59:35Z"
      name: keys
      namespace: operator-inside
      uid: 00000042-0000-4000-8000-000000000042
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 30
  topic:
    preflight:
    - kind: Deployment.apps
      name: vault-operator
      namespace: operator-inside
time: "2025-01-01T12:00:00.005054397Z"
